#include "core/runs/matching/Tags.h"

#include <QRegularExpression>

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
    static const QRegularExpression value(uR"re(=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))re"_s);
    const auto match = shape.match(tag.name);
    if (!match.hasMatch())
        return false;
    tag.name = match.captured(1);
    tag.label = labels.resolve(tag.name);
    for (auto values = value.globalMatch(match.captured(2)); !tag.label && values.hasNext();) {
        const auto found = values.next();
        tag.label = labels.resolve(found.captured(found.lastCapturedIndex()));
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
    // "p < 0.05 and n > 3" is no tag.
    static const QRegularExpression nameLike(uR"(^(/|/?\p{L}[\w:./&'-]*( [\w:./&'-]+){0,3} ?/?)$)"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    if (tag.label || readAttributes(tag, labels) || nameLike.match(inside).hasMatch())
        return tag;
    return std::nullopt;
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

std::vector<Tag> findTags(const Text& reply, const Ontology& ontology)
{
    constexpr int longestTag = 400;
    const LabelResolver labels(ontology);
    const QString& string = reply.string();
    QHash<QString, std::optional<Tag>> seen;
    std::vector<Tag> tags;
    for (int i = 0, open = -1; i < string.size(); ++i) {
        if (string[i] == u'<' || string[i] == u'\n')
            open = string[i] == u'<' ? i : -1;
        if (string[i] != u'>' || open < 0 || i - open > longestTag)
            continue;
        const QString inside = string.mid(open + 1, i - open - 1);
        if (!seen.contains(inside))
            seen.insert(inside, readTag(inside, labels));
        if (auto tag = seen.value(inside)) {
            tag->place = {reply.fromUtf16({open}), reply.fromUtf16({i + 1})};
            tags.push_back(*tag);
        }
        open = -1;
    }
    return tags;
}

} // namespace spanbench
