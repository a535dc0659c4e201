#include "core/base/Json.h"
#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"

#include <QRegularExpression>

namespace spanbench {

void readPubTator(ReadContext& context, const SourceFile& file)
{
    static const QRegularExpression passage(uR"(^([^|\t]+)\|[a-z_]+\|(.*)$)"_s,
                                            QRegularExpression::DotMatchesEverythingOption);
    RowMapper mapper(context);
    Json row;
    qint64 firstLine = 0;
    const auto flush = [&] {
        if (!row.is_null())
            mapper.add(std::exchange(row, {}), firstLine);
    };
    Utf8Stream stream = context.open(file);
    for (std::string bytes; stream.nextLine(bytes);) {
        const QString line = fromUtf8(bytes);
        const QStringList cells = line.split(u'\t');
        const bool continues = !row.is_null() && stringOf(member(row, "id")) == cells[0].section(u'|', 0, 0).trimmed();
        if (const auto match = passage.match(line); match.hasMatch() && continues) {
            // Offsets count one character between the title and the abstract.
            if (match.capturedLength(2) > 0)
                row["text"].get_ref<std::string&>() += ' ' + match.captured(2).toStdString();
        } else if (match.hasMatch()) {
            flush();
            row = {{"id", match.captured(1).trimmed()}, {"text", match.captured(2)}, {"spans", Json::array()}};
            firstLine = stream.lineNumber();
        } else if (continues && cells.size() >= 4 && !cells[1].isEmpty() && !cells[1][0].isDigit()) {
            context.note(tr("Relations were not imported: %1."), stream.lineNumber());
        } else if (continues && cells.size() >= 5) {
            Json span = {{"start", cells[1]}, {"end", cells[2]}, {"text", cells[3]}, {"label", cells[4].trimmed()}};
            if (const QString identifier = cells.value(5).trimmed(); !identifier.isEmpty())
                span["attributes"] = {{"identifier", identifier}};
            row["spans"].push_back(std::move(span));
        } else if (!line.trimmed().isEmpty()) {
            context.refuse(stream.lineNumber(),
                           tr("This is no passage, and no span of the document before it: “%1”.").arg(excerpt(line)),
                           tr("A span has the document's id, the start, the end, the text and the label, with tabs "
                              "between them."));
        }
    }
    flush();
    mapper.flush();
}

} // namespace spanbench
