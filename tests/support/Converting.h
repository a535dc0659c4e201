#pragma once

#include "tests/support/Fixtures.h"

#include <QFile>

namespace spanbench::test {

/// What `spanbench convert` makes of a source.
struct Converted {
    Converted(const Sandbox& box, const QString& path, const QStringList& options = {})
    {
        const QString out = box.path(u"converted.jsonl"_s);
        QFile::remove(out);
        const CommandResult result = command(QStringList{u"convert"_s, path, u"-o"_s, out} + options);
        said = result.err;
        if (result.code == 0)
            lines = readLines(out);
    }

    /// Such as "Osk left {PER 0 3} | Not annotated", or "refused".
    QString documents() const
    {
        QStringList all;
        for (const Json& line : lines)
            all << stringOf(line.at("doc_text")) +
                       (line.contains("annotations") ? u" {%1}"_s.arg(listOf(line)) : QString());
        return lines.empty() ? u"refused"_s : all.join(u" | "_s);
    }

    QString said;
    std::vector<Json> lines;
};

/// Lets a test write ' for a double quote, and ` for a single one.
inline QByteArray withQuotes(QByteArray text)
{
    return text.replace('\'', '"').replace('`', '\'');
}

} // namespace spanbench::test
