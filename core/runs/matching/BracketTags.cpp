#include "core/runs/matching/BracketTags.h"

#include <QRegularExpression>
#include <QSet>

namespace spanbench {
namespace {

constexpr int longestName = 80;

/// The places of two brackets that belong together, in UTF-16 units.
struct BracketPair {
    qsizetype open;
    qsizetype close;
};

std::vector<BracketPair> bracketPairs(const QString& text)
{
    constexpr QStringView openers = u"[{【⟦<";
    constexpr QStringView closers = u"]}】⟧>";
    std::array<std::vector<qsizetype>, openers.size()> open;
    std::vector<BracketPair> pairs;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i].isLetterOrNumber() || text[i] == u' ')
            continue;
        if (const qsizetype opened = openers.indexOf(text[i]); opened >= 0) {
            open.at(opened).push_back(i);
        } else if (const qsizetype closed = closers.indexOf(text[i]); closed >= 0 && !open.at(closed).empty()) {
            pairs.push_back({open.at(closed).back(), i});
            open.at(closed).pop_back();
        }
    }
    return pairs;
}

class BracketTagFinder {
public:
    BracketTagFinder(const Text& reply, const LabelResolver& labels)
        : m_reply(reply), m_text(reply.string()), m_labels(labels)
    {
    }

    std::vector<Tag> find()
    {
        const std::vector<BracketPair> pairs = bracketPairs(m_text);
        // "[PER][LOC]" is two opening tags in a reply that has closing ones, and else a text with its label.
        QSet<QString> closed;
        for (const BracketPair pair : pairs) {
            if (const QString name = shortInside(pair); name.startsWith(u'/') && isName(name.mid(1)))
                closed << name.mid(1).toCaseFolded();
        }
        for (const BracketPair pair : pairs) {
            if (!addLoneTag(pair, closed) && !addLabelAfter(pair))
                addLabelInside(pair);
        }
        return std::move(m_tags);
    }

private:
    /// Empty for what is too long for a name, and for XML's tags, which are not ours to find.
    QString shortInside(BracketPair pair) const
    {
        const qsizetype length = pair.close - pair.open - 1;
        return length > longestName || m_text[pair.open] == u'<' ? QString()
                                                                 : m_text.mid(pair.open + 1, length).trimmed();
    }

    bool isLabel(const QString& name) const { return !name.isEmpty() && m_labels.resolve(name); }

    bool isName(const QString& name) const
    {
        static const QRegularExpression word(uR"(^\p{L}[\p{L}\p{N}_-]*$)"_s);
        return name.contains(word) || isLabel(name);
    }

    /// Where the notation is also that of ordinary text, an unknown name counts only in capitals.
    bool isLikeLabel(const QString& name) const
    {
        static const QRegularExpression capitals(u"^[A-Z][A-Z_-]+$"_s);
        return name.contains(capitals) || isLabel(name);
    }

    Range rangeOf(qsizetype start, qsizetype end) const
    {
        return {m_reply.fromUtf16({int(start)}), m_reply.fromUtf16({int(end)})};
    }

    void add(Tag::Kind kind, const QString& name, Range place, Range naming)
    {
        m_tags.push_back({place, kind, name, m_labels.resolve(name), name, naming});
    }

    bool addLoneTag(BracketPair pair, const QSet<QString>& closed)
    {
        const QString inside = closed.isEmpty() ? QString() : shortInside(pair);
        const bool closes = inside.startsWith(u'/');
        const QString name = inside.mid(closes ? 1 : 0);
        if (!closed.contains(name.toCaseFolded()) && !isLabel(name))
            return false;
        const Range place = rangeOf(pair.open, pair.close + 1);
        add(closes ? Tag::Closing : Tag::Opening, name, place, place);
        return true;
    }

    bool addLabelAfter(BracketPair pair)
    {
        static const QRegularExpression after(
            uR"(^(?: ?[(（]([^()（）\n]+)[)）]|[{\[]([^{}\[\]\n]+)[}\]]|[_/]?([A-Za-z][\w-]*)))"_s);
        if (m_text[pair.open] == u'<' || isLabel(shortInside(pair)))
            return false;
        const auto match = after.match(m_text.mid(pair.close + 1, longestName));
        const QString name = match.captured(match.lastCapturedIndex()).trimmed();
        const bool likeLink = match.captured().startsWith(u'(');
        if (!match.hasMatch() || !(likeLink ? isName(name) : isLikeLabel(name)))
            return false;
        const Range naming = rangeOf(pair.close, pair.close + 1 + match.capturedEnd());
        add(Tag::Opening, name, rangeOf(pair.open, pair.open + 1), naming);
        add(Tag::Closing, name, naming, naming);
        return true;
    }

    void addLabelInside(BracketPair pair)
    {
        static const QRegularExpression first(uR"(^(?:([^:：|\n"\[\]<>]+)[:：|] ?|([^\s"\[\]<>]+) (?=[^=]*$)))"_s);
        static const QRegularExpression last(uR"([:：|]([^:：|\n"\[\]<>]+)$)"_s);
        const QStringView inside = QStringView(m_text).sliced(pair.open + 1, pair.close - pair.open - 1);
        const qsizetype reach = std::min<qsizetype>(inside.size(), longestName);
        const auto head = first.match(inside.first(reach).toString());
        const auto tail = last.match(inside.last(reach).toString());
        const QString before = head.captured(head.lastCapturedIndex()).trimmed();
        const QString behind = tail.captured(1).trimmed();
        const bool angled = m_text[pair.open] == u'<';
        if (isLabel(before) || (!angled && head.hasCaptured(1) && isLikeLabel(before) && !isLabel(behind))) {
            const Range naming = rangeOf(pair.open, pair.open + 1 + head.capturedEnd());
            add(Tag::Opening, before, naming, naming);
            add(Tag::Closing, before, rangeOf(pair.close, pair.close + 1), naming);
        } else if (angled ? isLabel(behind) : isLikeLabel(behind)) {
            const Range naming = rangeOf(pair.close - tail.capturedLength(), pair.close + 1);
            add(Tag::Opening, behind, rangeOf(pair.open, pair.open + 1), naming);
            add(Tag::Closing, behind, naming, naming);
        }
    }

    const Text& m_reply;
    const QString& m_text;
    const LabelResolver& m_labels;
    std::vector<Tag> m_tags;
};

} // namespace

std::vector<Tag> findBracketTags(const Text& reply, const LabelResolver& labels)
{
    return BracketTagFinder(reply, labels).find();
}

} // namespace spanbench
