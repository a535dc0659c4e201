#include "core/runs/agents/Extract.h"

#include "core/runs/matching/QuoteList.h"
#include "core/runs/matching/TaggedReply.h"

namespace spanbench {

namespace {

QuotedText quotedText(const Passage& passage, const Chunk& chunk, const AgentSettings& settings)
{
    QuotedText quoted{Text(passage.text().slice(chunk.own)), Text(passage.text().slice(chunk.window))};
    for (const Range sentence : passage.sentencesIn(chunk.own))
        quoted.sentences.push_back({sentence.start - chunk.own.start, sentence.end - chunk.own.start});
    quoted.fullConfidence = settings.confidence == AgentSettings::Ranks ? 5 : 1;
    return quoted;
}

/// Why a chunk's reply is not its whole answer; empty if it is.
QString faultOf(const ChatReply& reply, const QString& answer, const QuoteList& list)
{
    if (!reply.lackOfText().isEmpty())
        return reply.lackOfText();
    if (!list.failure.isEmpty())
        return tr("The reply reports a failure: “%1”").arg(list.failure);
    if (list.verdict == QuoteList::NoAnswer)
        return tr("The reply is no list of entities: “%1”").arg(excerpt(answer, 100));
    return list.cutShort || reply.outcome == Outcome::CutShort
               ? tr("The reply was cut short. The spans so far are kept.")
               : QString();
}

} // namespace

Findings readExtraction(const ChatReply& reply, const Passage& passage, const std::vector<Chunk>& chunks, int chunk,
                        const AgentSettings& settings, const Ontology& ontology)
{
    const auto [own, window, cutsSentence] = chunks[chunk];
    const QuotedText quoted = quotedText(passage, chunks[chunk], settings);
    const Text& source = quoted.withContext;
    const QString answer = withoutThinking(reply.text, source.string(), ontology);
    QuoteList list = reply.lackOfText().isEmpty() ? readQuoteList(answer, quoted, ontology) : QuoteList();
    Findings findings;
    if (const QString fault = faultOf(reply, answer, list); !fault.isEmpty())
        findings.notes.push_back({own, tr("Chunk %1: %2").arg(chunk + 1).arg(fault), true});
    if (list.verdict == QuoteList::NoAnswer)
        findings.unread.push_back(own);

    const int lead = own.start - window.start;
    for (Quote& quote : list.quotes) {
        if (quote.hint && settings.absoluteOffsets && !settings.sentences && *quote.hint >= own.start)
            *quote.hint -= own.start;
        // An offset beyond the chunk says less than the order of the list does.
        quote.hint = quote.hint && *quote.hint < own.length() ? std::optional(*quote.hint + lead) : std::nullopt;
        if (quote.confidence)
            quote.confidence = std::clamp(*quote.confidence / (*quote.confidence > 5 ? 100 : 1), 0.0, 1.0);
    }
    Remarks remarks{.dropped = list.dropped};
    const auto placed = placeEachQuote(source, {lead, lead + own.length()}, list.quotes, ontology, remarks, Progress());
    for (size_t i = 0; i < placed.size(); ++i) {
        if (!placed[i])
            continue;
        const Quote& quote = list.quotes[i];
        Entity& entity = findings.entities.emplace_back(Entity{*placed[i], chunk});
        const int drift = quote.hint ? std::abs(*quote.hint - entity.span.start) : 0;
        entity.span.start += window.start;
        entity.span.end += window.start;
        entity.tell(Stage::Extract, tr("Chunk %1 of %2 quoted “%3” as %4.")
                                            .arg(QString::number(chunk + 1), QString::number(chunks.size()),
                                                 excerpt(quote.text, 200), quote.label) +
                                        (drift > 0 ? tr(" Its offset was off by %1.").arg(drift) : QString()) +
                                        (quote.reason.isEmpty() ? QString() : u' ' + excerpt(quote.reason, 300)));
    }
    for (DroppedSpan& dropped : remarks.dropped) {
        if (auto& near = dropped.nearMatch)
            near = {near->start + window.start, near->end + window.start};
        findings.dropped.emplace_back(own, dropped);
    }
    return findings;
}

} // namespace spanbench
