#include "core/runs/matching/Tags.h"

#include "core/runs/matching/BracketTags.h"

#include <QRegularExpression>

#include <map>

namespace spanbench {
namespace {

QString looseForm(const QString& name)
{
    QString loose = name.normalized(QString::NormalizationForm_KC).toCaseFolded().replace(u"&amp;"_s, u"&"_s);
    return loose.removeIf([](QChar c) { return c.isSpace() || c == u'_' || c.category() == QChar::Punctuation_Dash; });
}

/// Reads `<PER id="1">` and `<span class="PER">`.
bool readAttributes(Tag& tag, const LabelResolver& labels)
{
    static const QRegularExpression shape(uR"(^([^\s=]+)((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"']+))+)$)"_s);
    static const QRegularExpression attribute(uR"re(([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))re"_s);
    static const QRegularExpression naming(u"(class|type|label|category|entity|tag)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = shape.match(QString(tag.name).replace(u"&quot;"_s, u"\""_s).replace(u"\\\""_s, u"\""_s));
    if (!match.hasMatch())
        return false;
    tag.written = tag.name = match.captured(1);
    tag.label = labels.resolve(tag.name);
    for (auto attributes = attribute.globalMatch(match.captured(2)); !tag.label && attributes.hasNext();) {
        const auto found = attributes.next();
        const QString value = found.captured(found.lastCapturedIndex());
        tag.label = labels.resolve(value);
        if (!found.captured(1).contains(naming))
            continue;
        tag.written = value;
        // HTML's class is a list.
        for (const QString& word : value.split(u' '))
            tag.label = tag.label ? tag.label : labels.resolve(word);
    }
    return true;
}

std::optional<Tag> readTag(const QString& inside, const LabelResolver& labels)
{
    Tag tag{.name = inside.trimmed()};
    if (tag.name.startsWith(u'/')) {
        tag.kind = Tag::Closing;
        tag.name = tag.name.mid(1).trimmed();
    }
    tag.label = labels.resolve(tag.name);
    if (!tag.label && tag.name.endsWith(u'/')) {
        tag.kind = Tag::Empty;
        tag.name = tag.name.chopped(1).trimmed();
        tag.label = labels.resolve(tag.name);
    }
    tag.written = tag.name;
    // "p < 0.05 and n > 3" is no tag.
    static const QRegularExpression nameLike(uR"(^(/|/?\p{L}[\w:./&'-]*( [\w:./&'-]+){0,3} ?/?)$)"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    if (tag.label || readAttributes(tag, labels) || nameLike.match(inside).hasMatch())
        return tag;
    return std::nullopt;
}

std::vector<Tag> findAngleTags(const Text& reply, const LabelResolver& labels)
{
    constexpr int longestTag = 400;
    // As they are, in full width, and escaped for HTML, Markdown or JSON.
    static const QRegularExpression sign(
        uR"((\\?<|＜|&(?:amp;)?lt;|\\u003[cC])|(\\>|>|＞|&(?:amp;)?gt;|\\u003[eE])|\n)"_s);
    const QString& string = reply.string();
    QHash<QString, std::optional<Tag>> seen;
    std::vector<Tag> tags;
    Range open;
    for (const auto& match : sign.globalMatch(string)) {
        const Range found{int(match.capturedStart()), int(match.capturedEnd())};
        const Range opener = std::exchange(open, match.hasCaptured(1) ? found : Range());
        if (!match.hasCaptured(2) || opener.isEmpty() || found.start - opener.start > longestTag)
            continue;
        QString inside = string.mid(opener.end, found.start - opener.end);
        if (inside.startsWith(u"\\/"))
            inside.remove(0, 1);
        if (!seen.contains(inside))
            seen.insert(inside, readTag(inside, labels));
        if (auto tag = seen.value(inside)) {
            // A backslash before a tag is the text's own, unless the tag's end has one too.
            const bool ownBackslash = string[opener.start] == u'\\' && string[found.start] != u'\\';
            tag->place = {reply.fromUtf16({opener.start + (ownBackslash ? 1 : 0)}), reply.fromUtf16({found.end})};
            tag->naming = tag->place;
            tags.push_back(*tag);
        }
    }
    // A model that writes its own tags plainly escapes only the text's.
    const auto isEscaped = [&](const Tag& tag) { return reply.at(tag.place.start) == U'&'; };
    if (std::ranges::any_of(tags, [&](const Tag& tag) { return tag.label && !isEscaped(tag); }))
        std::erase_if(tags, isEscaped);
    return tags;
}

} // namespace

QString tagName(const QString& label)
{
    QString name;
    for (qsizetype i = 0; i < label.size(); ++i) {
        const QChar c = label[i];
        const bool atEdge = i == 0 || i == label.size() - 1;
        if (c == u'<' || c == u'>' || c == u'\n' || (atEdge && c.isSpace()) || (i == 0 && c == u'/') ||
            QStringView(label).sliced(i).startsWith(u"&#"))
            name += u"&#%1;"_s.arg(int(c.unicode()));
        else
            name += c;
    }
    return name;
}

QString taggedText(const Text& text, const SpanList& spans, const Ontology& ontology)
{
    QString out;
    int position = 0;
    std::vector<const Span*> open;
    const auto copyUpTo = [&](int offset) {
        for (; !open.empty() && open.back()->end <= offset; open.pop_back()) {
            out += text.slice({std::exchange(position, open.back()->end), open.back()->end});
            out += "</"_L1 + tagName(ontology.label(open.back()->label).name) + u'>';
        }
        out += text.slice({std::exchange(position, offset), offset});
    };
    for (const Span& span : spans) {
        copyUpTo(span.start);
        if (!open.empty() && span.end > open.back()->end)
            continue;
        out += u'<' + tagName(ontology.label(span.label).name) + u'>';
        open.push_back(&span);
    }
    copyUpTo(text.length());
    return out;
}

LabelResolver::LabelResolver(const Ontology& ontology)
{
    for (const Label& label : ontology.labels()) {
        m_exact.insert(label.name, label.id);
        const QString loose = looseForm(tagName(label.name));
        if (!loose.isEmpty())
            m_loose.insert(loose, m_loose.contains(loose) ? std::nullopt : std::optional(label.id));
    }
    for (const Label& label : ontology.labels())
        m_exact.insert(tagName(label.name), label.id);
}

std::optional<LabelId> LabelResolver::resolve(const QString& name) const
{
    const auto exact = m_exact.find(name);
    return exact != m_exact.end() ? std::optional(*exact) : m_loose.value(looseForm(name));
}

bool isLayoutName(const QString& name)
{
    static const QRegularExpression layout(
        u"^(|[abipsu]|br|hr|em|strong|mark|span|div|pre|code|html|body|xml|root|doc|document|sentence|entity|copy|"
        u"input|"
        "output|answer|result|response|reply|end|(.*[_ -])?text|(annotat|tagged).*)$"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(layout);
}

std::vector<Tag> findTags(const Text& reply, const Ontology& ontology)
{
    const LabelResolver labels(ontology);
    std::vector<Tag> tags = findAngleTags(reply, labels);
    const std::vector<Tag> bracketed = findBracketTags(reply, labels);
    if (bracketed.empty())
        return tags;
    // Of two readings of one place, XML with a label is the best, and XML without one the worst: "<PER: Osk>".
    const auto unknown = std::ranges::stable_partition(tags, [](const Tag& tag) { return tag.label.has_value(); });
    tags.insert(unknown.begin(), bracketed.begin(), bracketed.end());
    std::map<int, Tag> byEnd;
    for (Tag& tag : tags) {
        const auto next = byEnd.upper_bound(tag.place.start);
        if (next == byEnd.end() || !next->second.place.overlaps(tag.place))
            byEnd.emplace(int(tag.place.end), std::move(tag));
    }
    tags.clear();
    for (auto& entry : byEnd)
        tags.push_back(std::move(entry.second));
    return tags;
}

} // namespace spanbench
