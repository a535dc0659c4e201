#include "core/formats/Record.h"

namespace spanbench {

QString Problem::describe(const QString& source) const
{
    const QString path = file.isEmpty() ? source : source + u'/' + file;
    const QString place = line > 0 ? u"%1:%2"_s.arg(path, QString::number(line)) : path;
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

} // namespace spanbench
