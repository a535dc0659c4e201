#include "core/formats/ReadContext.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Tokens.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

struct EbmElement {
    QString folder;
    QString title;
    QStringList kinds; // from 1
};

const EbmElement* elementOf(const SourceFile& file)
{
    static const std::array<EbmElement, 3> elements{
        {{u"participants/"_s, u"Participants"_s, u"P-Age P-Sex P-Sample-size P-Condition"_s.split(u' ')},
         {u"interventions/"_s, u"Interventions"_s,
          u"I-Surgical I-Physical I-Pharmacological I-Educational I-Psychological I-Other I-Control"_s.split(u' ')},
         {u"outcomes/"_s, u"Outcomes"_s,
          u"O-Physical O-Pain O-Mortality O-Adverse-effects O-Mental O-Other"_s.split(u' ')}}};
    const auto* const found =
        std::ranges::find_if(elements, [&](const EbmElement& each) { return file.name.contains(each.folder); });
    return file.suffix() == u"ann" && found != elements.end() ? found : nullptr;
}

bool isFine(const SourceFile& file)
{
    return file.name.contains(u"hierarchical_labels/") || file.name.contains(u"phase_2/");
}

/// Release 1.00 has PMID_WORKER.ann, and 2.00 has PMID.WORKER.ann.
QStringList nameParts(const SourceFile& file)
{
    return file.stem().split(QRegularExpression(u"[._]"_s));
}

QString ebmPart(const SourceFile& file)
{
    const QString worker = nameParts(file).value(1, u"AGGREGATED"_s);
    return worker != u"AGGREGATED"          ? tr("worker %1").arg(worker)
           : file.name.contains(u"/crowd/") ? u"crowd"_s
                                            : QString();
}

void addEbmSpans(ReadContext& context, const SourceFile& file, const TokenText& aligned, Record& record)
{
    const EbmElement& element = *elementOf(file);
    QStringList tags;
    for (const QString& number :
         fromUtf8(context.open(file).readAll()).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
        tags << (number == u"0"   ? u"O"_s
                 : isFine(file)   ? element.kinds.value(qsizetype(number.toInt()) - 1)
                 : number == u"1" ? element.title
                                  : QString());
        if (tags.last().isEmpty())
            return record.problems.push_back({Problem::Invalid, tags.size(),
                                              tr("“%1” is no label of this element.").arg(excerpt(number)),
                                              tr("Mend or remove the file."), file.name});
    }
    if (tags.size() != std::ssize(aligned.tokens))
        context.note(tr("Files with another number of labels than of tokens, read from the start: %1."));
    const TaggedSpans found = spansOfTags(aligned.tokens, tags, false);
    if (found.lost > 0)
        context.note(tr("Spans left out because their tokens are not in the text: %1."), 0, found.lost);
    record.spans.insert(record.spans.end(), found.spans.begin(), found.spans.end());
}

} // namespace

bool hasFineEbmLabels(const Source& source)
{
    return std::ranges::any_of(source.files(), isFine);
}

void readEbmNlp(ReadContext& context)
{
    constexpr qsizetype mostWorkers = 64;
    const bool fine = hasFineEbmLabels(context.source());
    QHash<QString, const SourceFile*> texts;
    std::map<QString, std::map<QString, std::vector<const SourceFile*>>> annotations;
    QSet<QString> parts;
    for (const SourceFile& file : context.source().files()) {
        if (file.suffix() == u"txt" || file.suffix() == u"text")
            texts.insert(file.stem(), &file);
        if (elementOf(file) && isFine(file) != fine)
            context.skip(file, tr("of the first phase, which has only the three elements"));
        if (!elementOf(file) || isFine(file) != fine)
            continue;
        annotations[nameParts(file).first()][ebmPart(file)].push_back(&file);
        parts << ebmPart(file);
    }
    const bool withWorkers = parts.size() <= mostWorkers || context.options().part;
    if (!withWorkers)
        context.note(tr("There are %1 workers, too many for a layer each. Import one with --part \"worker ID\", or "
                        "remove the others' files.")
                         .arg(parts.size()));
    for (const SourceFile& file : context.source().files()) {
        const auto found = annotations.find(file.stem());
        if (file.suffix() != u"tokens" || found == annotations.end())
            continue;
        const QString listed = fromUtf8(context.open(file).readAll()).remove(u'\r').trimmed();
        const QStringList tokens = listed.split(listed.contains(u'\n') ? u'\n' : u' ');
        const SourceFile* text = texts.value(file.stem());
        const TokenText aligned =
            text ? alignTokens(Text(fromUtf8(context.open(*text).readAll())), tokens) : joinTokens(tokens, false);
        for (const auto& [part, files] : found->second) {
            if (!withWorkers && part.startsWith(u"worker"))
                continue;
            Record record = recordOf(aligned.text.string(), 0, file.stem());
            record.split = splitInName(QFileInfo(files.front()->name).path());
            record.part = part;
            record.role = part.isEmpty() ? std::nullopt : std::optional(Role::Annotator);
            for (const SourceFile* each : files)
                addEbmSpans(context, *each, aligned, record);
            context.give(record);
        }
    }
}

} // namespace spanbench
