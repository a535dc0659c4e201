#include "core/base/Files.h"
#include "core/base/Progress.h"
#include "core/formats/SpanChecker.h"
#include "core/formats/read/Formats.h"
#include "core/formats/read/Office.h"
#include "core/runs/agents/Extract.h"
#include "core/runs/inline/ReadReply.h"

#include <QUtf8StringView>

// One libFuzzer target for each parser; run.sh builds them, and FUZZ_TARGET chooses.

using namespace spanbench;

namespace {

void fuzzReplies(const QList<QByteArray>& parts)
{
    const Ontology ontology({u"PER"_s, u"LOC"_s});
    const Passage passage({{.text = Text(QString::fromUtf8(parts[0]) + u'x')}});
    const ChatReply reply{Outcome::Complete, QString::fromUtf8(parts.value(1))};
    readReply(passage.text(), reply.text, ReplyEnd::Whole, ontology, Progress());
    readExtraction(reply, passage, passage.chunks(50, 10), 0, {}, ontology);
}

/// The parts of a Word file or of a workbook, as if they had been unpacked.
void fuzzOffice(const QStringList& names, const QList<QByteArray>& contents)
{
    static const QTemporaryDir folder;
    OfficeParts parts;
    for (qsizetype i = 0; i < std::min(names.size(), contents.size()); ++i)
        writeFileOfFolder(parts[names[i]] = folder.filePath(QString::number(i)), viewOf(contents[i]), folder.path());
    Progress progress;
    textsOfOffice(u"a"_s, parts, progress);
}

void fuzzFormat(const QString& format, const QList<QByteArray>& parts)
{
    const QStringList names = format == u"brat"      ? QStringList{u"a.txt"_s, u"a.ann"_s, u"spanbench.json"_s}
                              : format == u"ebm-nlp" ? QStringList{u"1.txt"_s, u"1.tokens"_s,
                                                                   u"hierarchical_labels/outcomes/1.AGGREGATED.ann"_s}
                                                     : QStringList{u"a"_s};
    std::vector<SourceFile> files;
    for (qsizetype i = 0; i < std::min(names.size(), parts.size()); ++i)
        files.push_back({names[i], {}, parts[i]});
    const Source source(files);
    Ontology ontology;
    SpanChecker checker(ontology);
    Progress progress;
    const auto check = [&](Record& record) {
        if (record.text && QUtf8StringView(*record.text).isValidUtf8())
            checker.check(record, *record.text);
    };
    readSource(source, format == u"detect" ? detectFormat(source) : formatNamed(format), {}, check, progress);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const QString target = qEnvironmentVariable("FUZZ_TARGET", u"detect"_s);
    // A record separator divides the input into files.
    const QList<QByteArray> parts = QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)).split('\x1E');
    try {
        if (target == u"replies")
            fuzzReplies(parts);
        else if (target == u"docx")
            fuzzOffice({u"word/document.xml"_s, u"word/footnotes.xml"_s}, parts);
        else if (target == u"xlsx")
            fuzzOffice(
                {u"xl/workbook.xml"_s, u"xl/_rels/workbook.xml.rels"_s, u"xl/1.xml"_s, u"xl/sharedStrings.xml"_s},
                parts);
        else
            fuzzFormat(target, parts);
    } catch (const Error&) {
        // A refusal in words is right; any other exception is a finding.
    }
    return 0;
}
