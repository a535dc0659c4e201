#include "core/formats/write/Writer.h"

#include "core/base/Suffixes.h"
#include "core/formats/BratLines.h"
#include "core/formats/ConllLabels.h"
#include "core/formats/write/BratDetails.h"
#include "core/formats/write/Writers.h"
#include "core/model/SpanOrigin.h"

#include <algorithm>

namespace spanbench {

const std::vector<OutputFormat>& outputFormats()
{
    using enum OutputFormat::Holds;
    constexpr int anySpan = Nesting | Crossing | BlankEdges | Unannotated;
    static const std::vector<OutputFormat> formats = {
        {"unified", QT_TR_NOOP("Unified JSONL"), "jsonl", anySpan | Confidence | UnknownKeys | States | Times | Details,
         openUnifiedWriter},

        {"doccano", QT_TR_NOOP("Doccano JSONL"), "jsonl", anySpan | Times, openDoccanoWriter},
        {"label-studio", QT_TR_NOOP("Label Studio JSON"), "json", anySpan | Confidence | Times, openLabelStudioWriter},
        {"conll", QT_TR_NOOP("CoNLL"), "conll", 0, openConllWriter},
        {"conll-comments", QT_TR_NOOP("CoNLL, with ids and texts in comments"), "conll", 0, openCommentedConllWriter},
        {"brat", QT_TR_NOOP("brat (a folder)"), "", anySpan | Details, openBratWriter},
        {"spacy", QT_TR_NOOP("Prodigy JSONL"), "jsonl", anySpan | Confidence | Times, openSpacyWriter},
        {"spacy-docs", QT_TR_NOOP("spaCy's documents as JSONL"), "jsonl", Nesting | Crossing | Times,
         openSpacyDocsWriter},
        {"huggingface", QT_TR_NOOP("Hugging Face: tokens and tags"), "jsonl", 0, openHuggingFaceWriter},
        {"gliner", QT_TR_NOOP("GLiNER's training JSON"), "json", Nesting | Crossing | Times, openGlinerWriter},
        {"chat", QT_TR_NOOP("Chats for fine-tuning"), "jsonl", Nesting | BlankEdges, openChatWriter},
        {"inline", QT_TR_NOOP("Inline XML"), "xml", anySpan & ~Crossing, openInlineWriter},
        {"csv", QT_TR_NOOP("CSV"), "csv", anySpan | Confidence, openCsvWriter},
    };
    return formats;
}

const OutputFormat& outputFormatNamed(const QString& name)
{
    const auto found = std::ranges::find_if(
        outputFormats(), [&](const OutputFormat& each) { return name == QLatin1StringView(each.name); });
    if (found == outputFormats().end())
        throw Error(Error::BadInput, tr("“%1” is no format that can be written.").arg(name));
    return *found;
}

const OutputFormat& outputFormatFor(const QString& name, const QString& path)
{
    // Whoever names the format knows what they get, and many tools call lines of JSON ".json".
    if (!name.isEmpty())
        return outputFormatNamed(name);
    if (promisedFormat(path) == u"json")
        return outputFormats().front();
    QStringList suffixes;
    for (const OutputFormat& each : outputFormats()) {
        if (*each.suffix == '\0')
            continue;
        suffixes << fromUtf8(each.suffix);
        if (suffixes.last() == promisedFormat(path))
            return each;
    }
    suffixes.removeDuplicates();
    refuseMisleadingName(path, suffixes);
    return outputFormats().front();
}

FormatFitter::FormatFitter(const OutputFormat& format, const Ontology& ontology) : m_format(format)
{
    const auto any = [&](const auto& changed) {
        return std::ranges::any_of(ontology.labels(),
                                   [&](const Label& label) { return changed(label.name) != label.name; });
    };
    if (format.open == openConllWriter)
        m_remarks << tr("Only tokens and tags are written. For ids, splits and the exact texts, choose CoNLL with "
                        "comments (--to conll-comments), which spaCy and Doccano misread.");
    if (format.open == openChatWriter)
        m_remarks << tr("Each document becomes the prompt of the method Definitions, with its tagged text as the "
                        "answer. Ids and splits are left out.");
    if ((format.open == openConllWriter || format.open == openCommentedConllWriter) && any(conllLabel))
        m_remarks << tr("White space and % in labels are percent-encoded, which Spanbench reads back.");
    if (format.open == openBratWriter && any(bratLabel))
        m_remarks << tr("Labels that brat forbids are respelt; spanbench.json records their names.");
    if (format.open == openCsvWriter)
        m_remarks << tr("A cell that could pass for a formula gets an apostrophe, which Spanbench takes off again.");
}

bool FormatFitter::fit(OutgoingRecord& record)
{
    const auto lacks = [this](int what) { return (m_format.holds & what) == 0; };
    Annotation& annotation = record.annotation;
    if (lacks(OutputFormat::States) && annotation.state != State::Untouched && annotation.state != State::Finished) {
        const bool failed = annotation.state == State::Failed;
        ++m_counts[failed ? tr("Failed documents become not annotated: %1.")
                   : annotation.state == State::Unreviewed
                       ? tr("Unreviewed documents look finished, since only unified JSONL holds that mark: %1.")
                       : tr("Drafts and partial documents look finished: %1.")];
        if (failed)
            annotation = {};
    }
    if (lacks(OutputFormat::Unannotated) && annotation.state == State::Untouched) {
        ++m_counts[tr("Documents that are not annotated are left out: %1.")];
        return false;
    }
    const auto hasDetails = [](const Span& span) { return !detailsOf(span).empty(); };
    if (lacks(OutputFormat::Details) && std::ranges::any_of(annotation.spans, hasDetails))
        ++m_counts[tr("Documents lose their spans' notes and attributes: %1.")];
    if (m_format.open == openBratWriter && std::ranges::any_of(annotation.spans, BratDetails::changesLineEnds))
        ++m_counts[tr("Line ends in notes and attributes become line feeds, in these documents: %1.")];
    const TimeCodes& times = record.document.timeCodes;
    if (lacks(OutputFormat::Times) && !times.isEmpty())
        ++m_counts[tr("Subtitles lose their time codes, which only the JSON formats hold: %1.")];
    const auto hasOrigin = [](const Span& span) { return !originOf(span).isEmpty(); };
    if (lacks(OutputFormat::UnknownKeys) && std::ranges::any_of(annotation.spans, hasOrigin))
        ++m_counts[tr("Documents lose the record of what suggested their spans: %1.")];
    const auto hasOtherKeys = [&](Span span) {
        if (hasOrigin(span))
            setOrigin(span, {});
        return hasMoreThanDetails(span);
    };
    if (lacks(OutputFormat::UnknownKeys) && (record.extra != times.members() || !annotation.remarks.isEmpty() ||
                                             std::ranges::any_of(annotation.spans, hasOtherKeys)))
        ++m_counts[tr("Documents lose other keys, such as provenance or a run's remarks: %1.")];
    if (lacks(OutputFormat::Confidence) &&
        std::ranges::any_of(annotation.spans, [](const Span& span) { return span.confidence.has_value(); }))
        ++m_counts[tr("Documents lose their spans' confidence: %1.")];
    if (m_format.open == openDoccanoWriter && !annotation.spans.empty() &&
        record.document.text.toUtf16(annotation.spans.back().start).index != annotation.spans.back().start)
        ++m_counts[tr("Offsets count code points. Doccano's browser counts otherwise, and shows spans after an emoji "
                      "shifted, in these documents: %1.")];
    if (lacks(OutputFormat::Crossing) || lacks(OutputFormat::BlankEdges) || m_format.open == openBratWriter)
        fitSpans(record);
    return true;
}

void FormatFitter::fitSpans(OutgoingRecord& record)
{
    const Text& text = record.document.text;
    SpanList spans = record.annotation.spans;
    for (Span& span : spans) {
        const Range trimmed = text.trimmed(span.range());
        if (trimmed == span.range())
            continue;
        // brat holds white space, but its fragments stop at a line end.
        const auto hasLineEnd = [&](Range edge) { return text.slice(edge).contains(bratLineEnd()); };
        const bool stopsShort =
            m_format.open == openBratWriter &&
            (trimmed.isEmpty() ? hasLineEnd(span.range())
                               : hasLineEnd({span.start, trimmed.start}) || hasLineEnd({trimmed.end, span.end}));
        if ((m_format.holds & OutputFormat::BlankEdges) != 0 && !stopsShort)
            continue;
        ++m_counts[trimmed.isEmpty() ? tr("Spans of nothing but white space are left out: %1.")
                                     : tr("Spans lose the white space at their edges: %1.")];
        span.start = trimmed.start;
        span.end = trimmed.end;
    }
    std::erase_if(spans, [](const Span& span) { return span.range().isEmpty(); });
    std::ranges::sort(spans, std::less());
    SpanList kept;
    std::vector<int> openEnds;
    for (const Span& span : spans) {
        while (!openEnds.empty() && openEnds.back() <= span.start)
            openEnds.pop_back();
        if (!openEnds.empty() && (m_format.holds & OutputFormat::Crossing) == 0 &&
            ((m_format.holds & OutputFormat::Nesting) == 0 || span.end > openEnds.back())) {
            ++m_counts[tr("Spans that overlap an earlier or longer one are left out: %1.")];
            continue;
        }
        openEnds.push_back(span.end);
        kept.push_back(span);
    }
    record.annotation.spans = std::move(kept);
}

QStringList FormatFitter::losses() const
{
    QStringList lines;
    for (auto loss = m_counts.begin(); loss != m_counts.end(); ++loss)
        lines << loss.key().arg(grouped(*loss));
    return lines + m_remarks;
}

} // namespace spanbench
