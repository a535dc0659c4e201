#include "app/PdfText.h"

#ifdef SPANBENCH_HAS_PDF
#include "core/base/Progress.h"
#include "core/formats/Utf8Stream.h"
#include "core/formats/read/Conversions.h"

#include <QBuffer>
#include <QPdfDocument>
#include <QPdfSelection>
#endif

namespace spanbench {

void enablePdfFiles()
{
#ifdef SPANBENCH_HAS_PDF
    setPdfReader([](const SourceFile& file, Progress& progress) -> std::optional<QString> {
        QBuffer buffer;
        QPdfDocument document(nullptr);
        if (file.bytes) {
            buffer.setData(*file.bytes);
            buffer.open(QIODevice::ReadOnly);
            document.load(&buffer);
        } else {
            document.load(file.path);
        }
        if (document.status() != QPdfDocument::Status::Ready)
            return std::nullopt;
        QString text;
        for (int page = 0; page < document.pageCount(); ++page) {
            progress.throwIfCancelled();
            text += (page > 0 ? u"\n"_s : QString()) + document.getAllText(page).text();
            if (size_t(text.size()) > Utf8Stream::longestRecord)
                throw Error(Error::BadInput, tr("%1: A line or record is longer than 256 MB.").arg(file.name));
        }
        // PDFium has a mark of its own for a hyphen at the end of a line.
        return text.replace(u"\r\n"_s, u"\n"_s).replace(QChar(0xFFFE), u"-\n"_s);
    });
#endif
}

} // namespace spanbench
