#include "core/runs/matching/TaggedReply.h"

namespace spanbench {
namespace {

struct PlacedTag {
    const Tag* tag;
    int offset;

    bool sameName(const PlacedTag& other) const
    {
        if (tag->label && other.tag->label)
            return tag->label == other.tag->label;
        return tag->name.compare(other.tag->name, Qt::CaseInsensitive) == 0;
    }
};

class TagPairer {
public:
    TagPairer(std::vector<PlacedTag> tags, TaggedReply& reply)
        : m_tags(std::move(tags)), m_reply(reply), m_used(m_tags.size())
    {
    }

    void run()
    {
        pairByName();
        for (size_t i = 0; i < m_tags.size(); ++i) {
            if (!m_used[i])
                mend(i);
        }
        std::ranges::stable_sort(m_reply.marks, {}, [](const TaggedReply::Mark& mark) { return mark.range.start; });
    }

private:
    /// A closing tag ends the latest open one of its name, so crossed tags give both spans.
    void pairByName()
    {
        constexpr size_t deepestSearch = 256;
        std::vector<size_t> open;
        for (size_t i = 0; i < m_tags.size(); ++i) {
            if (m_tags[i].tag->kind == Tag::Opening)
                open.push_back(i);
            if (m_tags[i].tag->kind != Tag::Closing)
                continue;
            const auto last = open.rbegin() + std::min(open.size(), deepestSearch);
            const auto found =
                std::find_if(open.rbegin(), last, [&](size_t o) { return m_tags[o].sameName(m_tags[i]); });
            if (found != last) {
                add(*found, i);
                open.erase(std::next(found).base());
            }
        }
    }

    void mend(size_t i)
    {
        m_reply.tagsMended = true;
        const PlacedTag& placed = m_tags[i];
        if (placed.tag->kind != Tag::Opening) {
            if (placed.tag->label || !isLayoutName(placed.tag->name))
                m_reply.marks.push_back({{placed.offset, placed.offset}, placed.tag->written, placed.tag->label});
            return;
        }
        // The next tag left over closes this one if it is a closing tag by another name, or this one without its slash.
        constexpr size_t mostTagsBetween = 4;
        size_t next = i + 1;
        while (next < m_tags.size() && m_used[next] && next - i <= mostTagsBetween)
            ++next;
        if (next < m_tags.size() && !m_used[next] &&
            (m_tags[next].tag->kind == Tag::Closing ||
             (m_tags[next].sameName(placed) && endsWord(m_tags[next].offset))))
            return add(i, next);
        const int end = i + 1 < m_tags.size() ? m_tags[i + 1].offset : m_reply.text.length();
        m_reply.marks.push_back({{placed.offset, end}, placed.tag->written, placed.tag->label, false});
    }

    bool endsWord(int offset) const { return offset > 0 && !QChar::isSpace(m_reply.text.at(offset - 1)); }

    void add(size_t opening, size_t closing)
    {
        m_used[opening] = m_used[closing] = true;
        const Tag& tag = *m_tags[opening].tag;
        m_reply.marks.push_back({{m_tags[opening].offset, m_tags[closing].offset}, tag.written, tag.label});
    }

    std::vector<PlacedTag> m_tags;
    TaggedReply& m_reply;
    std::vector<bool> m_used;
};

} // namespace

TaggedReply untag(const Text& reply, const std::vector<Tag>& tags, const std::vector<bool>& keep)
{
    TaggedReply result;
    std::vector<PlacedTag> placed;
    QString text;
    int copied = 0;
    int removed = 0;
    for (int i = 0; i < std::ssize(tags); ++i) {
        const Range place = tags[i].place;
        if (keep[i]) {
            result.keptTags.emplace_back(i, Range{place.start - removed, place.end - removed});
            continue;
        }
        text += reply.slice({std::exchange(copied, place.end), place.start});
        placed.push_back({&tags[i], place.start - removed});
        removed += place.length();
    }
    result.text = Text(text + reply.slice({copied, reply.length()}));
    TagPairer(std::move(placed), result).run();
    return result;
}

QString withoutThinking(QString reply, const QString& source, const Ontology& ontology)
{
    const LabelResolver labels(ontology);
    for (const auto name : {"think"_L1, "thinking"_L1, "thought"_L1, "reasoning"_L1}) {
        if (labels.resolve(name))
            continue;
        const QString opening = u"<%1>"_s.arg(name);
        const QString closing = u"</%1>"_s.arg(name);
        const auto startsThinking = [&](const QString& text) {
            const qsizetype end = text.indexOf(closing, 0, Qt::CaseInsensitive);
            // The chat template may have opened the thinking, which leaves a lone closing tag.
            return text.trimmed().startsWith(opening, Qt::CaseInsensitive) ||
                   (end >= 0 && !text.first(end).contains(opening, Qt::CaseInsensitive) &&
                    !text.first(end).contains(name + "&gt;"_L1));
        };
        const qsizetype surplus =
            reply.count(closing, Qt::CaseInsensitive) - source.count(closing, Qt::CaseInsensitive);
        const bool endsAsTheSource =
            reply.section(closing, 1).size() <= source.section(closing, 1).size() + source.size() / 2 &&
            reply.contains(closing);
        if (surplus <= 0 && (!startsThinking(reply) || startsThinking(source) || endsAsTheSource))
            continue;
        for (qsizetype i = 0; i < std::max<qsizetype>(1, surplus); ++i) {
            const qsizetype end = reply.indexOf(closing, 0, Qt::CaseInsensitive);
            reply.remove(0, end < 0 ? reply.size() : end + closing.size());
        }
    }
    return reply;
}

} // namespace spanbench
