#include "core/formats/read/Conversions.h"

#include "core/base/ChildProcess.h"
#include "core/base/Files.h"
#include "core/base/Progress.h"
#include "core/formats/Archives.h"
#include "core/formats/read/Inception.h"
#include "core/formats/read/Office.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>

namespace spanbench {

namespace {

PdfReader& pdfReader()
{
    static PdfReader reader;
    return reader;
}

/// A kind of file that people have and that is not read, with the way to get its contents out.
struct ForeignKind {
    std::string_view start;
    const char* message;
};

constexpr const char* inceptionBinary =
    QT_TR_NOOP("%1 is UIMA's binary format, as in a backup of INCEpTION. Export the project again, with WebAnno TSV 3 "
               "or UIMA CAS XMI as its secondary format.");

constexpr const char* arrow = QT_TR_NOOP("%1 seems to be Arrow, as Hugging Face's save_to_disk() writes it. Write the "
                                         "dataset with to_parquet().");
constexpr const char* pickle =
    QT_TR_NOOP("%1 is a Python pickle, which could run code. Load it in Python, and write it as JSON.");

constexpr std::array<ForeignKind, 10> foreignKinds{{
    {"\x78\x9C", QT_TR_NOOP("%1 seems to be spaCy's DocBin. In Python, load its documents with "
                            "DocBin().from_disk(PATH).get_docs(spacy.blank(\"xx\").vocab), and write "
                            "json.dumps(doc.to_json()) for each, one to a line.")},
    {"\xAC\xED", inceptionBinary},
    {"UIMA\x01", inceptionBinary},
    {"AMIU\x01", inceptionBinary},
    {"\xD0\xCF\x11\xE0", QT_TR_NOOP("%1 is an older or encrypted file of Microsoft Office. Save it as .xlsx or .docx, "
                                    "without a password.")},
    {"{\\rtf", QT_TR_NOOP("%1 is RTF. Save it as .docx or as plain text.")},
    {"\xFF\xFF\xFF\xFF", arrow},
    {"\x80\x04\x95", pickle},
    {"\x80\x05\x95", pickle},
    {"SQLite format 3", QT_TR_NOOP("%1 is a database. If it is Prodigy's, export a dataset with “prodigy db-out”.")},
}};

QByteArray firstBytes(const SourceFile& file)
{
    constexpr int count = 16;
    QFile probe(file.path);
    return file.bytes ? file.bytes->left(count) : probe.open(QIODevice::ReadOnly) ? probe.read(count) : QByteArray();
}

class Converter {
public:
    Converter(Source& source, Progress& progress)
        : m_source(source), m_progress(progress), m_room(mostUnpacked(source.size()))
    {
    }

    std::vector<SourceFile> convert(const SourceFile& file)
    {
        const QByteArray head = firstBytes(file);
        for (const ForeignKind& kind : foreignKinds) {
            if (viewOf(head).starts_with(kind.start))
                throw Error(Error::BadInput, tr(kind.message).arg(file.name));
        }
        if (head.startsWith("%PDF"))
            return {stored(ofPdf(file))};
        if (head.startsWith("PAR1") && !file.bytes)
            return {ofParquet(file)};
        // Other archives inside a source stay packed.
        static const QRegularExpression office(u"^(docx|docm|xlsx|xlsm)$"_s);
        if (head.startsWith("PK\x03\x04") && !file.bytes &&
            (m_source.files().size() == 1 || file.suffix().contains(office) || isInInceptionExport(file)))
            return ofZip(file);
        return {file};
    }

private:
    SourceFile ofParquet(const SourceFile& file)
    {
        SourceFile converted{.name = file.name, .path = m_source.scratchFile(), .origin = SourceFile::Parquet};
        const QString python = pythonProgram();
        ChildProcess process;
        process.setStandardOutputFile(converted.path);

        if (!process.launch(python, {u"-c"_s, readTextFile(u":/resources/scripts/parquet_rows.py"_s),
                                     QFileInfo(file.path).absoluteFilePath()}))
            throw Error(Error::External,
                        tr("%1 is Parquet, which needs Python with pyarrow, and “%2” could not be started. "
                           "SPANBENCH_PYTHON can name another.")
                            .arg(file.name, python));
        while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning)
            m_progress.throwIfCancelled();
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            throw Error(Error::BadInput, tr("%1 cannot be read as Parquet. %2").arg(file.name, process.lastWords()));
        return converted;
    }

    SourceFile ofPdf(const SourceFile& file)
    {
        if (!pdfReader())
            throw Error(Error::BadInput, tr("%1 is a PDF, and this Spanbench was built without Qt PDF. Save its text "
                                            "first, for example with pdftotext.")
                                             .arg(file.name));
        const std::optional<QString> text = pdfReader()(file, m_progress);
        if (!text)
            throw Error(Error::BadInput, tr("%1 is a PDF that is damaged, or needs a password.").arg(file.name));
        if (text->trimmed().isEmpty())
            throw Error(
                Error::BadInput,
                tr("%1 holds no text, and may be a scan. Have its text recognised (OCR) first.").arg(file.name));
        return {.name = file.name, .bytes = text->toUtf8(), .origin = SourceFile::Document};
    }

    std::vector<SourceFile> ofZip(const SourceFile& file)
    {
        if (m_room < 0)
            throw unpacksToTooMuch(file.name);
        OfficeParts parts;
        for (const ListedFile& part : unpackArchive(
                 file.path, Packing::Zip, [this] { return m_source.scratchFile(); }, m_progress)) {
            parts.insert(QString::fromUtf8(part.name), part.path);
            m_room -= QFileInfo(part.path).size();
        }
        if (parts.contains(u"[Content_Types].xml"_s)) {
            const auto removeParts = qScopeGuard([&] {
                for (const QString& path : std::as_const(parts))
                    QFile::remove(path);
            });
            std::vector<SourceFile> texts = textsOfOffice(file.name, parts, m_progress);
            std::ranges::transform(texts, texts.begin(), [this](const SourceFile& text) { return stored(text); });
            return texts;
        }
        // INCEpTION packs each person's XMI together with its type system.
        const QStringList inner = parts.keys().filter(QRegularExpression(uR"(\.xmi$)"_s));
        if (inner.size() == 1 && file.suffix() == u"zip")
            return {{file.name.chopped(3) + "xmi"_L1, parts[inner.first()]}};
        return {file};
    }

    /// On disk, since a folder may hold thousands of documents.
    SourceFile stored(SourceFile file)
    {
        const QByteArray text = std::exchange(file.bytes, {}).value_or(QByteArray());
        m_room -= text.size();
        writeFileOfFolder(file.path = m_source.scratchFile(), viewOf(text), file.name);
        return file;
    }

    Source& m_source;
    Progress& m_progress;
    qint64 m_room;
};

/// These kinds are zips, and show only in the names of their files.
void refuseForeignArchive(const Source& source)
{
    const auto holds = [&](const QString& pattern) {
        const QRegularExpression name(pattern);
        return std::ranges::any_of(source.files(), [&](const SourceFile& file) { return file.name.contains(name); });
    };
    if (holds(u"(^|/)(annotation|curation)_ser/"_s) && !holds(u"(^|/)(annotation|curation)/"_s))
        throw Error(Error::BadInput, tr(inceptionBinary).arg(u"annotation_ser"_s));
    if (holds(uR"(\.arrow$)"_s) && holds(uR"((^|/)state\.json$)"_s))
        throw Error(Error::BadInput, tr(arrow).arg(u"data-*.arrow"_s));
    if (holds(u"^mimetype$"_s) && holds(uR"(^content\.xml$)"_s))
        throw Error(Error::BadInput, tr("This is an OpenDocument file. Save it as .xlsx, .csv or .docx."));
}

} // namespace

void setPdfReader(PdfReader reader)
{
    pdfReader() = std::move(reader);
}

void convertBinaryFiles(Source& source, Progress& progress)
{
    refuseForeignArchive(source);
    Converter converter(source, progress);
    std::vector<SourceFile> files;
    for (const SourceFile& file : source.files()) {
        const auto converted = attempt([&] { return converter.convert(file); });
        progress.throwIfCancelled();
        // Parquet is never a mere companion of the data, and a missing shard must not pass for a smaller dataset.
        if (!converted && (converted.failure().kind() != Error::BadInput || firstBytes(file).startsWith("PAR1")))
            throw Error(converted.failure());
        if (converted)
            files.insert(files.end(), converted->begin(), converted->end());
        else
            files.emplace_back(file).fault = converted.error();
    }
    // The sheets of a lone workbook are reported under its path already.
    for (SourceFile& sheet : files) {
        if (source.files().size() == 1 && files.size() > 1)
            sheet.name.remove(0, source.files().front().name.size() + 1);
    }
    source.replaceFiles(std::move(files));
}

} // namespace spanbench
