#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"
#include "core/model/TimeCodes.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

void giveUnannotated(ReadContext& context, const std::string& text, qint64 line, const QString& name,
                     const QString& group = {}, const std::string& extra = {})
{
    const QString decoded = fromUtf8(text);
    if (decoded.trimmed().isEmpty())
        return context.note(tr("Files or cues without text were left out: %1."), line);
    Record record{.line = line,
                  .name = name.toStdString(),
                  .text = text,
                  .group = group.toStdString(),
                  .extra = extra,
                  .looseName = true};
    context.give(record);
}

QString withoutSuffix(const SourceFile& file)
{
    return file.suffix().isEmpty() ? file.name : file.name.chopped(file.suffix().size() + 1);
}

} // namespace

void readPlainText(ReadContext& context, const SourceFile& file)
{
    giveUnannotated(context, context.open(file).readAll(), 0, withoutSuffix(file));
}

void readPlainLines(ReadContext& context, const SourceFile& file)
{
    Utf8Stream stream = context.open(file);
    for (std::string line; stream.nextLine(line);) {
        if (!fromUtf8(line).trimmed().isEmpty())
            giveUnannotated(context, line, stream.lineNumber(),
                            u"%1:%2"_s.arg(withoutSuffix(file), QString::number(stream.lineNumber())),
                            withoutSuffix(file));
    }
}

void readSubtitles(ReadContext& context, const SourceFile& file)
{
    static const QRegularExpression timing(uR"(^\s*([\d:]+[,.]\d+)\s*-->\s*([\d:]+[,.]\d+))"_s);
    static const QRegularExpression counter(uR"(^\s*\d+\s*$)"_s);
    Utf8Stream stream = context.open(file);
    QStringList lines;
    std::string times;
    qint64 cueLine = 0;
    int cues = 0;
    const auto flush = [&] {
        if (cueLine > 0)
            giveUnannotated(context, lines.join(u'\n').toStdString(), cueLine,
                            u"%1#%2"_s.arg(withoutSuffix(file), QString::number(++cues)), withoutSuffix(file), times);
        else if (!lines.isEmpty())
            context.note(tr("Text before the first cue was left out."), 1);
        lines.clear();
    };
    for (std::string bytes; stream.nextLine(bytes);) {
        const QString line = fromUtf8(bytes);
        if (const auto match = timing.match(line); match.hasMatch()) {
            if (!lines.isEmpty() && lines.last().contains(counter))
                lines.removeLast();
            flush();
            cueLine = stream.lineNumber();
            times = TimeCodes{match.captured(1), match.captured(2)}.members();
        } else if (!line.trimmed().isEmpty()) {
            lines << line;
        }
    }
    flush();
}

} // namespace spanbench
