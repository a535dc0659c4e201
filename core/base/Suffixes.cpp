#include "core/base/Suffixes.h"

#include "core/base/Error.h"

#include <QFileInfo>
#include <QHash>

namespace spanbench {

QString promisedFormat(const QString& path)
{
    static const QStringList usual =
        u"json jsonl csv tsv xml conll conllu ann yaml toml md tex html rtf pdf doc docx odt xls xlsx ods svg png jpg "
        "gif webp bmp tiff eps zip tar gz bz2 xz zst 7z parquet arrow pkl spacy spanbench"_s.split(u' ');
    static const QHash<QString, QString> variants{
        {u"ndjson"_s, u"jsonl"_s}, {u"htm"_s, u"html"_s}, {u"markdown"_s, u"md"_s}, {u"latex"_s, u"tex"_s},
        {u"jpeg"_s, u"jpg"_s},     {u"tif"_s, u"tiff"_s}, {u"yml"_s, u"yaml"_s},    {u"tgz"_s, u"gz"_s}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    return usual.contains(suffix) ? suffix : variants.value(suffix);
}

void refuseMisleadingName(const QString& path, const QStringList& formats)
{
    const QString promised = promisedFormat(path);
    if (promised.isEmpty() || formats.contains(promised))
        return;
    const QString advice = formats.isEmpty() ? tr("This is written as a folder: leave the ending out.")
                                             : tr("Give it a name that ends in .%1.").arg(formats.join(u", ."_s));
    throw Error(Error::Usage,
                tr("%1 would not be the .%2 file that its name promises. %3").arg(path, promised, advice));
}

} // namespace spanbench
