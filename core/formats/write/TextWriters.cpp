#include "core/base/Csv.h"
#include "core/base/Json.h"
#include "core/formats/ConllLabels.h"
#include "core/formats/write/OutgoingTokens.h"
#include "core/formats/write/Writers.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

QString conllComment(const QString& key, const QString& value)
{
    const bool plain = value == value.trimmed() && std::ranges::none_of(value, [](QChar c) {
                           return c < u' ' || c == QChar::LineSeparator || c.unicode() == 0x85;
                       });
    return value.isEmpty() ? QString()
           : plain         ? u"# %1 = %2\n"_s.arg(key, value)
                           : u"# %1_json = %2\n"_s.arg(key, fromUtf8(dumpJson(value)));
}

std::string conllSentence(const OutgoingRecord& record, const Ontology& ontology)
{
    const std::vector<Range> tokens = tokensOf(record);
    const QStringList tags = tagsOf(record, tokens, ontology);
    QString out;
    for (qsizetype i = 0; i < tags.size(); ++i)
        out += record.document.text.slice(tokens[i]) + u'\t' + conllLabel(tags[i]) + u'\n';
    return (out + u'\n').toStdString();
}

std::string commentedConllSentence(const OutgoingRecord& record, const Ontology& ontology)
{
    const Document& document = record.document;
    const QString comments = conllComment(u"doc_id"_s, document.name) + conllComment(u"split"_s, document.split) +
                             conllComment(u"group"_s, document.group) + conllComment(u"text"_s, document.text.string());
    return comments.toStdString() + conllSentence(record, ontology);
}

QString xmlText(const QString& text, bool inAttribute = false)
{
    QString out;
    for (const QChar c : text) {
        const bool forbidden = (c < u' ' && c != u'\n' && c != u'\t' && c != u'\r') || c.unicode() >= 0xFFFE;
        if (forbidden && !inAttribute)
            out += u"<char code=\"%1\"/>"_s.arg(int(c.unicode()));
        else if (c == u'\r' || (inAttribute && (c < u' ' || c == u'"')))
            out += u"&#%1;"_s.arg(int(c.unicode()));
        else
            out += c == u'<' ? u"&lt;"_s : c == u'>' ? u"&gt;"_s : c == u'&' ? u"&amp;"_s : QString(c);
    }
    return out;
}

std::string inlineDocument(const OutgoingRecord& record, const Ontology& ontology)
{
    static const QRegularExpression xmlName(
        uR"(\A(?!(?i:xml|document|char|head\z|teiHeader))[A-Za-z_\x{4E00}-\x{9FA5}][\w.\-\x{4E00}-\x{9FA5}]*\z)"_s);
    const Document& document = record.document;
    QString out = u"<document"_s;
    for (const auto& [key, value] :
         {std::pair(u"id"_s, document.name), std::pair(u"split"_s, document.split),
          std::pair(u"group"_s, document.group),
          std::pair(u"annotated"_s, record.annotation.state == State::Untouched ? u"no"_s : QString())})
        out += value.isEmpty() ? QString() : u" %1=\"%2\""_s.arg(key, xmlText(value, true));
    out += u'>';
    int done = 0;
    std::vector<std::pair<int, QString>> open;
    const auto copyUpTo = [&](int offset) {
        for (; !open.empty() && open.back().first <= offset; open.pop_back())
            out += xmlText(document.text.slice({std::exchange(done, open.back().first), open.back().first})) +
                   u"</%1>"_s.arg(open.back().second);
        out += xmlText(document.text.slice({std::exchange(done, offset), offset}));
    };
    for (const Span& span : record.annotation.spans) {
        copyUpTo(span.start);
        const QString& name = ontology.label(span.label).name;
        const bool plain = name.contains(xmlName);
        out += plain ? u'<' + name + u'>' : u"<span label=\"%1\">"_s.arg(xmlText(name, true));
        open.emplace_back(span.end, plain ? name : u"span"_s);
    }
    copyUpTo(document.text.length());
    return (out + "</document>\n"_L1).toStdString();
}

std::string csvRows(const OutgoingRecord& record, const Ontology& ontology)
{
    const Document& document = record.document;
    QStringList own{document.name, document.text.string(), document.split, document.group,
                    record.annotation.state == State::Untouched ? u"no"_s : u"yes"_s};
    QString out = record.annotation.spans.empty() ? csvRow(own + QStringList(5)) : QString();
    for (const Span& span : record.annotation.spans) {
        out += csvRow(own + QStringList{QString::number(span.start), QString::number(span.end),
                                        ontology.label(span.label).name, document.text.slice(span.range()),
                                        span.confidence
                                            ? QString::number(*span.confidence, 'g', QLocale::FloatingPointShortest)
                                            : QString()});
        own[1].clear();
    }
    return out.toStdString();
}

} // namespace

std::unique_ptr<Writer> openConllWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, conllSentence);
}

std::unique_ptr<Writer> openCommentedConllWriter(const QString& path, const Ontology& ontology)
{
    const bool encoded =
        std::ranges::any_of(ontology.labels(), [](const Label& label) { return conllLabel(label.name) != label.name; });
    return std::make_unique<PieceWriter>(path, ontology, commentedConllSentence,
                                         PieceWriter::Frame{encoded ? "# label_encoding = percent\n" : ""});
}

std::unique_ptr<Writer> openInlineWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(
        path, ontology, inlineDocument,
        PieceWriter::Frame{"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<documents>\n", "", "</documents>\n"});
}

std::unique_ptr<Writer> openCsvWriter(const QString& path, const Ontology& ontology)
{
    // Without the mark, Excel reads UTF-8 as the local code page.
    return std::make_unique<PieceWriter>(
        path, ontology, csvRows,
        PieceWriter::Frame{"\xEF\xBB\xBF"
                           "doc_id,doc_text,split,group,annotated,start_idx,end_idx,label,span_text,confidence\r\n"});
}

} // namespace spanbench
