#include "core/formats/ReadContext.h"

#include "core/base/Progress.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QSet>

namespace spanbench {

QStringList offsetUnitNames()
{
    return {u"code-points"_s, u"utf-16"_s, u"graphemes"_s, u"bytes"_s, u"tokens"_s};
}

QStringList fieldRoles()
{
    return u"text id spans start end label tokens tags split group"_s.split(u' ');
}

QString ReadOptions::newName(const QString& label) const
{
    return labels.value(label, labels.value(label.trimmed(), labels.value(u"*"_s, label)));
}

QByteArray ReadOptions::digest() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << format << encoding << (offsets ? int(*offsets) : -1) << fields << labels << part.value_or(QString());
    // Only where it is set, so that the projects of earlier versions are found again.
    if (emptyIsUnannotated)
        stream << true;
    if (cut != Cut::None)
        stream << int(cut);
    if (inclusiveEnds || !tagNames.isEmpty())
        stream << (inclusiveEnds ? int(*inclusiveEnds) : -1) << tagNames;
    return bytes;
}

ReadContext::ReadContext(const Source& source, ReadOptions options, std::function<void(Record&)> sink,
                         Progress& progress)
    : m_source(source), m_options(std::move(options)), m_sink(std::move(sink)), m_progress(progress),
      m_size(source.size()), m_skipped(source.skipped())
{
}

Utf8Stream ReadContext::open(const SourceFile& file, const QString& encoding)
{
    m_accounted.insert({file.name, file.path});
    m_file = m_source.files().size() > 1 ? file.name : QString();
    Utf8Stream stream(file, encoding.isEmpty() ? m_options.encoding : encoding,
                      [this](qint64 bytes) { m_progress.report(std::min(m_size, m_read += bytes), m_size); });
    if (!stream.guessedEncoding().isEmpty()) {
        m_summary.encoding = stream.guessedEncoding();
        note(tr("The text is not UTF-8. It was read as %1; if that is wrong, name the encoding (--encoding).")
                 .arg(stream.guessedEncoding()));
    }
    if (!file.leftOut.isEmpty())
        note(file.leftOut);
    return stream;
}

void ReadContext::skip(const SourceFile& file, const QString& reason)
{
    m_accounted.insert({file.name, file.path});
    m_skipped[reason] << file.name;
}

void ReadContext::give(Record& record)
{
    m_progress.throwIfCancelled();
    if (!m_summary.parts.contains(record.part))
        m_summary.parts << record.part;
    record.sameDocument = record.sameDocument && !m_skippedLast;
    m_skippedLast = m_options.part && record.part != *m_options.part;
    if (m_skippedLast)
        return;
    if (m_options.mostRecords > 0 && ++m_given > m_options.mostRecords) {
        m_summary.whole = false;
        throw Enough();
    }
    if (m_options.part)
        record.part.clear();
    if (record.split.empty())
        record.split = split;
    for (RecordSpan& span : record.spans) {
        ++m_labels[span.label];
        if (m_options.labels.isEmpty() || span.label.empty())
            continue;
        const QString name = fromUtf8(span.label);
        span.label = m_options.newName(name).toStdString();
    }
    if (const auto dropped = std::erase_if(record.spans, [](const RecordSpan& span) { return span.label.empty(); }))
        note(tr("Spans left out because their label is empty, or is mapped to nothing: %1."), record.line,
             qint64(dropped));
    if (record.reply && record.annotation.state == State::Untouched && !m_options.labels.isEmpty())
        note(tr("New names for labels do not apply to the tags in replies. Convert the file first."), record.line);
    record.file = record.file.isEmpty() ? m_file : record.file;
    m_sink(record);
}

void ReadContext::refuse(qint64 line, const QString& cause, const QString& remedy)
{
    Record record{.line = line, .readable = false, .file = m_file};
    record.reject(cause, remedy);
    // Whichever layer is asked for, the source is at fault.
    record.part = m_options.part.value_or(QString());
    give(record);
}

void ReadContext::note(const QString& cause, qint64 line, qint64 count)
{
    constexpr size_t mostNotes = 1000;
    if (!m_counts.contains(cause) && m_summary.notes.size() < mostNotes)
        m_summary.notes.push_back({Problem::Note, line, cause, {}, m_file});
    else if (!m_counts.contains(cause))
        ++m_unlistedNotes;
    m_counts[cause] += count;
}

void ReadContext::warn(const QString& cause, const QString& remedy)
{
    m_warnings.push_back({Problem::Note, 0, cause, remedy});
}

void ReadContext::listSkippedFiles()
{
    constexpr qsizetype mostNamed = 100;
    for (const SourceFile& file : m_source.files()) {
        if (m_summary.whole && !m_accounted.contains({file.name, file.path}))
            m_skipped[tr("no part of a document in this format")] << file.name;
    }
    for (auto skipped = m_skipped.cbegin(); skipped != m_skipped.cend(); ++skipped) {
        QStringList names;
        for (const QString& name : skipped->mid(0, mostNamed))
            names << excerpt(name, 200);
        if (skipped->size() > mostNamed)
            names << tr("and %1 more").arg(grouped(skipped->size() - mostNamed));
        warn(tr("%1 left out (%2): %3")
                 .arg(tr("%Ln file(s)", nullptr, skipped->size()), skipped.key(), names.join(u", "_s)));
    }
}

void ReadContext::warnOfSimilarLabels()
{
    constexpr int mostWarnings = 20;
    QMap<QString, QString> firstSpelling;
    int warnings = 0;
    for (const QString& given : m_summary.labels.keys()) {
        const QString name = m_options.newName(given);
        QString& first = firstSpelling[name.trimmed().toCaseFolded()];
        if (first.isEmpty())
            first = name;
        if (name != first && ++warnings <= mostWarnings)
            warn(tr("The labels “%1” and “%2” differ only in case or spaces, and count as two.")
                     .arg(excerpt(first), excerpt(name)),
                 tr("If they are one, rename the second (--map \"%1=%2\").").arg(excerpt(given), excerpt(first)));
    }
}

ReadSummary ReadContext::finish()
{
    for (Problem& problem : m_summary.notes)
        problem.cause.replace(u"%1"_s, grouped(m_counts.value(problem.cause)));
    listSkippedFiles();
    for (const auto& [name, count] : m_labels)
        m_summary.labels.insert(fromUtf8(name), count);
    warnOfSimilarLabels();
    if (!m_source.guessedEncodingOfNames().isEmpty())
        warn(tr("The files' names are not UTF-8. They were read as %1.").arg(m_source.guessedEncodingOfNames()));
    m_summary.notes.insert(m_summary.notes.begin(), m_warnings.begin(), m_warnings.end());
    if (m_unlistedNotes > 0)
        m_summary.notes.push_back(
            {Problem::Note, 0, tr("Further notes that are not listed: %1.").arg(grouped(m_unlistedNotes))});
    return m_summary;
}

Record recordOf(const QString& text, qint64 line, const QString& name)
{
    return {.line = line, .name = name.toStdString(), .text = text.toStdString(), .annotation = {State::Finished}};
}

std::string splitInName(const QString& name)
{
    static const QRegularExpression word(
        u"(?:^|[^a-z])(train|dev|valid|validation|test)(?=[^a-z]|$)(?!.*(?:train|dev|valid|test))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString found = word.match(name).captured(1).toLower();
    return found.startsWith(u"valid") ? "dev" : found.toStdString();
}

void giveAll(ReadContext& context, std::vector<Record>& records)
{
    QSet<QString> people;
    for (const Record& record : records) {
        if (record.role == Role::Annotator)
            people << record.part;
    }
    const bool alone = people.size() == 1 && std::ranges::count(records, Role::Gold, &Record::role) == 0;
    for (Record& record : records) {
        if (alone && record.role == Role::Annotator) {
            record.part.clear();
            record.role.reset();
        }
        context.give(record);
    }
}

} // namespace spanbench
