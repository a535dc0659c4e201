#include "core/base/Json.h"
#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Tokens.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

QStringList conllCells(const QString& line)
{
    static const QRegularExpression blanks(u"[ \t]+"_s);
    QStringList cells =
        line.contains(u'\t') ? line.split(u'\t', Qt::SkipEmptyParts) : line.split(blanks, Qt::SkipEmptyParts);
    for (QString& cell : cells)
        cell = cell.trimmed().isEmpty() ? cell : cell.trimmed();
    return cells;
}

/// A "#" with a tag is a token.
bool isConllComment(const QString& line)
{
    return line.startsWith(u'#') && !line.contains(u'\t') &&
           (line.contains(u" = ") || !isPrefixedTag(conllCells(line).last()));
}

struct ConllLayout {
    int token = 0;
    int tag = -1;
    int prediction = -1;
    int columns = 0;
    bool prefixed = true;
    bool unspaced = false;
    /// Each character has its place in its word appended, as in the Weibo corpus.
    bool numbered = false;
};

ConllLayout layoutOf(const QString& head)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    std::vector<QStringList> rows;
    for (const QString& line : head.split(lineEnd)) {
        if (!line.trimmed().isEmpty() && !isConllComment(line) && !line.startsWith(u"-DOCSTART-"))
            rows.push_back(conllCells(line));
    }
    const auto share = [&](const auto& holds) {
        return double(std::ranges::count_if(rows, holds)) / double(std::max<size_t>(1, rows.size()));
    };
    const auto labelsIn = [&](int column) {
        QSet<QString> labels;
        for (const QStringList& row : rows)
            labels << row.value(column).mid(2);
        return labels;
    };
    ConllLayout layout;
    const int columns = rows.empty() ? 0 : int(rows[rows.size() / 2].size());
    if (columns < 2 || columns > 40 || share([&](const QStringList& row) { return row.size() == columns; }) < 0.7)
        return layout;
    for (int column = 1; column < columns; ++column) {
        const QSet<QString> labels = labelsIn(column);
        // A column of nothing but O loses to one with labels.
        if (share([&](const QStringList& row) { return isPrefixedTag(row.value(column)); }) < 0.97 && rows.size() > 30)
            continue;
        if (share([&](const QStringList& row) { return isPrefixedTag(row.value(column)); }) < 0.7)
            continue;
        // CoNLL-2003's chunks and entities are two tasks; a gold column and a predicted one share their labels.
        const bool predicts = layout.tag == column - 1 && 2 * (labelsIn(layout.tag) & labels).size() > labels.size() &&
                              (labelsIn(layout.tag) & labels).size() > 1;
        (predicts ? layout.prediction : layout.tag) = column;
    }
    if (layout.tag < 0 && share([&](const QStringList& row) { return row.last() == u"O"; }) > 0.4)
        layout = {.tag = columns - 1, .prefixed = false};
    layout.columns = columns;
    layout.token = layout.tag > 1 && share([](const QStringList& row) { return row[0].toInt() > 0; }) > 0.95 ? 1 : 0;
    const auto isHan = [&](const QStringList& row) {
        return !row.value(layout.token).isEmpty() && row[layout.token][0].script() == QChar::Script_Han;
    };
    layout.unspaced = share(isHan) > 0.3;
    static const QRegularExpression placed(uR"(^.{1,3}\d$)"_s);
    layout.numbered = layout.unspaced && share([](const QStringList& row) { return row[0].contains(placed); }) > 0.95;
    return layout;
}

class ConllReader {
public:
    ConllReader(ReadContext& context, ConllLayout layout, QString stem)
        : m_context(context), m_layout(layout), m_stem(std::move(stem))
    {
    }

    void add(const QString& line, qint64 number)
    {
        if (line.trimmed().isEmpty())
            return flush();
        if (line.startsWith(u"-DOCSTART-")) {
            flush();
            m_group = u"%1 %2"_s.arg(m_stem).arg(++m_groups);
        } else if (isConllComment(line)) {
            const QString key = line.mid(1).section(u'=', 0, 0).trimmed();
            const QString value = line.section(u'=', 1).trimmed();
            // Ours are JSON strings where they need to be.
            m_comments.insert(key.section(u"_json"_s, 0, 0),
                              key.endsWith(u"_json") ? stringOf(parseJson(value.toStdString())) : value);
            static const QRegularExpression known(
                u"^((text|doc_id|sent_id|group|split)(_json)?|newdoc id|label_encoding)$"_s);
            if (!key.contains(known))
                m_context.note(tr("Comment lines that were not kept: %1."), number);
            m_group = key == u"newdoc id" ? value : m_group;
            m_encodedLabels = m_encodedLabels || key == u"label_encoding";
            m_line = m_line == 0 ? number : m_line;
        } else {
            m_line = m_rows.empty() ? number : m_line;
            m_rows.push_back(conllCells(line));
        }
    }

    void flush()
    {
        if (!m_rows.empty() || m_comments.contains(u"text"_s))
            giveSentence();
        m_rows.clear();
        m_comments.clear();
        m_line = 0;
    }

    void nameScheme() const
    {
        m_context.note(tr("The tags were read as %1.")
                           .arg(!m_layout.prefixed ? tr("runs of equal labels, having no B- or I-")
                                : m_usesEnds       ? u"BIOES"_s
                                : m_openedInside > 0
                                    ? tr("IOB1, where I- may open a span (%1 do)").arg(grouped(m_openedInside))
                                    : u"IOB2"_s));
    }

private:
    void giveSentence()
    {
        QStringList words;
        for (const QStringList& row : m_rows)
            words << row.value(m_layout.token);
        static const QRegularExpression place(uR"((?<=.)\d{1,2}$)"_s);
        if (m_layout.numbered)
            words.replaceInStrings(place, QString());
        const TokenText joined = m_comments.contains(u"text"_s) ? alignTokens(Text(m_comments[u"text"_s]), words)
                                                                : joinTokens(words, m_layout.unspaced);
        if (joined.text.string().contains(QChar::ReplacementCharacter))
            m_context.note(tr("Sentences with bytes that are no character, shown as �: %1."), m_line);
        for (const int column : {m_layout.tag, m_layout.prediction}) {
            if (column < 0)
                continue;
            Record record =
                recordOf(joined.text.string(), m_line, m_comments.value(u"doc_id"_s, m_comments.value(u"sent_id"_s)));
            record.group = m_comments.value(u"group"_s, m_group).toStdString();
            record.split = m_comments.value(u"split"_s).toStdString();
            record.tokenised = record.looseName = true;
            if (column == m_layout.prediction) {
                record.part = u"prediction"_s;
                record.role = Role::Model;
                record.sameDocument = true;
            }
            readTags(record, joined, column);
            m_context.give(record);
        }
    }

    void readTags(Record& record, const TokenText& joined, int column)
    {
        QStringList tags;
        for (const QStringList& row : m_rows) {
            tags << row.value(column);
            if (tags.last().isEmpty() || (m_layout.prefixed && !isPrefixedTag(tags.last())))
                return record.problems.push_back(
                    {Problem::Invalid, m_line + tags.size() - 1,
                     tr("Column %1 holds no tag: “%2”.").arg(QString::number(column + 1), excerpt(row.join(u' '))),
                     tr("Give it O, or a label behind B- or I-.")});
        }
        TaggedSpans found = spansOfTags(joined.tokens, tags, m_layout.prefixed);
        m_usesEnds = m_usesEnds || found.usesEnds;
        for (const int token : found.openedInside) {
            if (++m_openedInside <= 5)
                m_context.note(tr("Token %1 opens a span with I-, which strict IOB2 forbids.").arg(token + 1),
                               m_line + token);
        }
        if (found.lost > 0)
            record.reject(tr("A span's tokens are not in the sentence's “# text”."),
                          tr("Mend or remove that comment."));
        for (RecordSpan& span : found.spans)
            span.label = m_encodedLabels
                             ? QByteArray::fromPercentEncoding(QByteArray::fromStdString(span.label)).toStdString()
                             : span.label;
        record.spans = std::move(found.spans);
    }

    ReadContext& m_context;
    ConllLayout m_layout;
    QString m_stem;
    std::vector<QStringList> m_rows;
    QHash<QString, QString> m_comments;
    qint64 m_line = 0;
    QString m_group;
    int m_groups = 0;
    qint64 m_openedInside = 0;
    bool m_usesEnds = false;
    bool m_encodedLabels = false;
};

} // namespace

bool looksLikeConll(const QString& head)
{
    return layoutOf(head).tag >= 0 || head.startsWith(u"# label_encoding");
}

void readConll(ReadContext& context, const SourceFile& file)
{
    std::string head;
    Utf8Stream(file, context.options().encoding).appendTo(head);
    ConllLayout layout = layoutOf(fromUtf8(head));
    for (const auto& [role, column] : {std::pair(u"tokens"_s, &layout.token), std::pair(u"tags"_s, &layout.tag)}) {
        if (const int chosen = context.options().fields.value(role).toInt(); chosen > 0)
            *column = chosen - 1;
    }
    layout.tag = layout.tag < 0 ? 1 : layout.tag;
    layout.prediction = layout.prediction == layout.tag ? -1 : layout.prediction;
    context.fields = u"1 2 3 4 5 6 7 8 9 10"_s.split(u' ');
    context.fieldsInUse = {{u"tokens"_s, QString::number(layout.token + 1)},
                           {u"tags"_s, QString::number(layout.tag + 1)}};
    Utf8Stream stream = context.open(file);
    if (layout.columns > (layout.prediction < 0 ? 2 : 3))
        context.note(tr("Of %1 columns, %2 was read as the tokens and %3 as the tags (--field tags=N chooses another).")
                         .arg(layout.columns)
                         .arg(layout.token + 1)
                         .arg(layout.tag + 1));
    if (layout.numbered)
        context.note(tr("The digit after each character, its place in its word, was removed."));
    ConllReader reader(context, layout, file.stem());
    for (std::string line; stream.nextLine(line);)
        reader.add(fromSloppyUtf8(line), stream.lineNumber());
    reader.flush();
    reader.nameScheme();
}

} // namespace spanbench
