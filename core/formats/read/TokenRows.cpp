#include "core/formats/read/TokenRows.h"

#include "core/base/Json.h"
#include "core/formats/ConllLabels.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

TokenRows::TokenRows(ReadContext& context, ColumnLayout layout, const SourceFile& file)
    : m_context(context), m_layout(std::move(layout)), m_file(file)
{
    const auto titles = [this](const QList<int>& columns, const QString& between) {
        QStringList names;
        for (const int column : columns)
            names << m_layout.names.value(column, QString::number(column + 1));
        return names.join(between);
    };
    context.summary().fields = m_layout.names;
    context.summary().fieldsInUse = {{u"tokens"_s, titles({m_layout.token}, {})}};
    if (m_layout.tags.isEmpty()) {
        context.warn(tr("No column holds entity tags, so the sentences count as not annotated."),
                     tr("To read a column as labels, choose it (--field tags=N)."));
        return;
    }
    context.summary().fieldsInUse.insert(u"tags"_s, titles(m_layout.tags, u","_s));
    if (m_layout.names.size() > 2 + m_layout.sentenceKeys.size() + (m_layout.prediction < 0 ? 0 : 1))
        context.note(tr("Of %1 columns, %2 was read as the tokens and %3 as the tags (--field tokens=N and --field "
                        "tags=N choose others).")
                         .arg(QString::number(m_layout.names.size()), titles({m_layout.token}, {}),
                              titles(m_layout.tags, u" + "_s)));
    if (!m_layout.unread.isEmpty())
        context.warn(tr("These columns hold tags too, and were not read: %1.").arg(titles(m_layout.unread, u", "_s)),
                     tr("Choose another, or several together (--field tags=%1).")
                         .arg(titles({m_layout.tags.first(), m_layout.unread.first()}, u","_s)));
    if (m_layout.outside != u"O")
        context.note(tr("The tag “%1” was read as outside any span.").arg(m_layout.outside));
    if (!m_layout.language.isEmpty())
        context.note(tr("“%1” before each token was removed.").arg(m_layout.language));
    if (m_layout.numbered)
        context.note(tr("The digit after each character, its place in its word, was removed."));
}

void TokenRows::add(QStringList cells, qint64 line)
{
    for (const int column : std::as_const(m_layout.sentenceKeys)) {
        const QString key = cells.value(column);
        if (!key.isEmpty() && std::exchange(m_keys[column], key) != key && !m_rows.empty())
            endSentence();
    }
    if (m_layout.token == 1 && !m_layout.tags.contains(0)) {
        // CoNLL-U has rows for words that are not in the text: those of a contraction, and elided ones.
        static const QRegularExpression irregular(uR"(^\d+(?:-(\d+)|\.\d+)$)"_s);
        const auto match = irregular.match(cells.value(0));
        if (match.hasMatch() && match.capturedLength(1) == 0)
            return;
        if (!match.hasMatch() && m_contractedUpTo > 0 && cells.value(0).toInt() <= m_contractedUpTo) {
            for (const int column : std::as_const(m_layout.tags)) {
                if (QStringList& whole = m_rows.back();
                    column < whole.size() && (whole[column] == u"O" || whole[column] == u"_"))
                    whole[column] = cells.value(column);
            }
            return;
        }
        m_contractedUpTo = match.captured(1).toInt();
    }
    m_line = m_rows.empty() ? line : m_line;
    m_rows.push_back(std::move(cells));
}

void TokenRows::addComment(const QString& comment, qint64 line)
{
    static const QRegularExpression known(
        u"^((text|doc_id|sent_id|group|split)(_json)?|newdoc id|label_encoding|global.columns)$"_s);
    QString key = comment.mid(1).section(u'=', 0, 0).trimmed();
    key = key.endsWith(u"document_id") ? u"doc_id"_s : key;
    const QString value = comment.section(u'=', 1).trimmed();
    // Ours are JSON strings where they need to be.
    m_comments.insert(key.section(u"_json"_s, 0, 0),
                      key.endsWith(u"_json") ? stringOf(parseJson(value.toStdString())) : value);
    if (!key.contains(known))
        m_context.note(tr("Comment lines that were not kept: %1."), line);
    m_group = key == u"newdoc id" ? value : m_group;
    m_line = m_line == 0 ? line : m_line;
}

void TokenRows::beginGroup()
{
    endSentence();
    m_group = u"%1 %2"_s.arg(m_file.stem()).arg(++m_groups);
}

void TokenRows::endSentence()
{
    if (!m_rows.empty() || m_comments.contains(u"text"_s))
        giveSentence();
    m_rows.clear();
    m_comments.clear();
    m_line = m_contractedUpTo = 0;
}

void TokenRows::finish()
{
    constexpr size_t longestSentence = 200;
    if (m_sentences == 0 && m_rows.size() > longestSentence)
        m_context.warn(tr("Nothing divides the tokens into sentences, so they are one document."),
                       tr("If a column numbers the sentences, choose it (--field id=NAME)."));
    endSentence();
    if (m_layout.tags.isEmpty())
        return;
    m_context.note(tr("The tags were read as %1.")
                       .arg(!m_layout.prefixed ? tr("runs of equal labels, having no B- or I-")
                            : m_usesEnds       ? u"BIOES"_s
                            : m_openedInside > 0
                                ? tr("IOB1, where I- may open a span (%1 do)").arg(grouped(m_openedInside))
                                : u"IOB2"_s));
}

void TokenRows::giveSentence()
{
    ++m_sentences;
    QStringList words;
    std::vector<bool> noSpaceAfter;
    for (const QStringList& row : m_rows) {
        words << row.value(m_layout.token);
        if (words.last().startsWith(m_layout.language))
            words.last().remove(0, m_layout.language.size());
        noSpaceAfter.push_back(row.size() > 2 && std::any_of(row.begin() + 2, row.end(), [](const QString& cell) {
                                   return cell.contains(u"SpaceAfter=No") || cell.contains(u"NoSpaceAfter");
                               }));
    }
    static const QRegularExpression place(uR"((?<=.)\d{1,2}$)"_s);
    if (m_layout.numbered)
        words.replaceInStrings(place, QString());
    const TokenText joined = m_comments.contains(u"text"_s) ? alignTokens(Text(m_comments[u"text"_s]), words)
                                                            : joinTokens(words, m_layout.unspaced, noSpaceAfter);
    if (joined.text.string().contains(QChar::ReplacementCharacter))
        m_context.note(tr("Sentences with bytes that are no character, shown as �: %1."), m_line);

    Record record =
        recordOf(joined.text.string(), m_line, m_comments.value(u"doc_id"_s, m_comments.value(u"sent_id"_s)));
    record.group = m_comments.value(u"group"_s, m_group).toStdString();
    record.split = m_comments.value(u"split"_s).toStdString();
    record.tokenised = record.looseName = true;
    record.annotation.state = m_layout.tags.isEmpty() ? State::Untouched : State::Finished;
    std::optional<Record> predicted = m_layout.prediction < 0 ? std::nullopt : std::optional(record);
    for (const int column : std::as_const(m_layout.tags))
        readTags(record, joined, column);
    m_context.give(record);
    if (!predicted)
        return;
    predicted->part = u"prediction"_s;
    predicted->role = Role::Model;
    predicted->sameDocument = true;
    readTags(*predicted, joined, m_layout.prediction);
    m_context.give(*predicted);
}

void TokenRows::readTags(Record& record, const TokenText& joined, int column)
{
    const QStringList& names = m_context.options().tagNames;
    QStringList tags;
    for (const QStringList& row : m_rows) {
        const QString cell = row.value(column).trimmed();
        const bool blank = cell == u"_" || cell == u"-" || (cell.isEmpty() && m_layout.hasHeader);
        const bool isNumber = isNumberedTag(cell);
        m_context.summary().hasNumberedTags |= isNumber && !names.isEmpty();
        if (isNumber && names.isEmpty() && !m_layout.prefixed && m_layout.outside == u"0")
            refuseNumberedTags(m_context, m_line);
        const QString tag = names.isEmpty() ? cell : nameOfTag(cell, names);
        tags << (blank || tag == m_layout.outside ? u"O"_s : tag);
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
        record.reject(tr("A span's tokens are not in the sentence's “# text”."), tr("Mend or remove that comment."));
    for (RecordSpan& span : found.spans) {
        span.label = labelOfConll(fromUtf8(span.label)).toStdString();
        record.spans.push_back(std::move(span));
    }
}

} // namespace spanbench
