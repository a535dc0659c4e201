#include "core/formats/Record.h"

#include "core/formats/UnifiedReader.h"

namespace spanbench {

QString Problem::describe(const QString& file) const
{
    const QString place = line > 0 ? u"%1:%2"_s.arg(file, QString::number(line)) : file;
    return u"%1: %2%3 %4"_s.arg(place, severity == Note ? tr("note: ") : QString(), cause, remedy).trimmed();
}

void Record::reject(const QString& cause, const QString& remedy)
{
    problems.push_back({Problem::Invalid, line, cause, remedy});
}

void Record::note(const QString& cause)
{
    problems.push_back({Problem::Note, line, cause, {}});
}

bool Record::isValid() const
{
    return std::ranges::none_of(problems, [](const Problem& problem) { return problem.severity == Problem::Invalid; });
}

std::unique_ptr<RecordReader> openRecords(const QString& path)
{
    return makeUnifiedReader(path);
}

} // namespace spanbench
