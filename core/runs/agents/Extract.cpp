#include "core/runs/agents/Extract.h"

#include "core/runs/agents/LooseJson.h"
#include "core/runs/matching/Quotes.h"
#include "core/runs/matching/TaggedReply.h"

namespace spanbench {

namespace {

const Json& listIn(const Json& json, const char* key)
{
    return json.is_array() ? json : member(json, key);
}

bool isSentenceList(const Json& json)
{
    const Json& list = listIn(json, "sentences");
    return list.is_array() && !list.empty() && member(list[0], "label").is_array();
}

/// Reads [start, end, type], with the quote and the confidence where they follow.
std::vector<Quote> sentenceQuotes(const Json& list, const Passage& passage, Range chunk, const AgentSettings& settings)
{
    const std::vector<Range> sentences = passage.sentencesIn(chunk);
    std::vector<Quote> quotes;
    for (const Json& item : list) {
        const qint64 id = integerOf(member(item, "id"));
        const Range sentence = id >= 1 && id <= std::ssize(sentences) ? sentences[id - 1] : chunk;
        const Text copy(member(item, "text").is_string() ? stringOf(member(item, "text"))
                                                         : passage.text().slice(sentence));
        for (Json parts : member(item, "label")) {
            if (!parts.is_array() || parts.size() < 3)
                continue;
            parts.get_ref<Json::array_t&>().resize(6);
            const auto offset = [&](int part) {
                return int(std::clamp<qint64>(integerOf(parts[part]), 0, copy.length()));
            };
            Quote quote{parts[3].is_string() ? stringOf(parts[3])
                                             : copy.slice({offset(0), std::max(offset(0), offset(1))}),
                        stringOf(parts[2]),
                        sentence.start - chunk.start + offset(0),
                        {},
                        stringOf(parts[5])};
            if (parts[4].is_number())
                quote.confidence = parts[4].get<double>() / (settings.confidence == AgentSettings::Ranks ? 5 : 1);
            quotes.push_back(std::move(quote));
        }
    }
    return quotes;
}

std::optional<QuoteList> quotesIn(const QString& answer, const Passage& passage, Range chunk,
                                  const AgentSettings& settings)
{
    if (const LooseJson found = findJson(answer, isSentenceList); !found.value.is_null())
        return QuoteList{sentenceQuotes(listIn(found.value, "sentences"), passage, chunk, settings), found.cutShort};
    if (QuoteList list = readQuoteList(answer); !list.quotes.empty())
        return list;
    // Only a list that is there and empty means no entities.
    const LooseJson first = findJson(answer, [](const Json&) { return true; });
    const bool saysNone = !answer.contains(u"text_span") && (listIn(first.value, "entities") == Json::array() ||
                                                             member(first.value, "sentences") == Json::array());
    return saysNone ? std::optional(QuoteList{}) : std::nullopt;
}

} // namespace

Findings readExtraction(const ChatReply& reply, const Passage& passage, const std::vector<Chunk>& chunks, int chunk,
                        const AgentSettings& settings, const Ontology& ontology)
{
    const auto [own, window, cutsSentence] = chunks[chunk];
    const Text source(passage.text().slice(window));
    const QString answer = withoutThinking(reply.text, source.string(), ontology);
    auto list = reply.lackOfText().isEmpty() ? quotesIn(answer, passage, own, settings) : std::nullopt;
    Findings findings;
    if (!list) {
        const QString cause = reply.lackOfText().isEmpty()
                                  ? tr("The reply is no list of entities: “%1”").arg(excerpt(answer, 100))
                                  : reply.lackOfText();
        return {.notes = {{own, tr("Chunk %1: %2").arg(chunk + 1).arg(cause), true}}, .unread = {own}};
    }
    if (list->cutShort || reply.outcome == Outcome::CutShort)
        findings.notes.push_back(
            {own, tr("Chunk %1: The reply was cut short. The spans so far are kept.").arg(chunk + 1), true});

    const int lead = own.start - window.start;
    for (Quote& quote : list->quotes) {
        // An offset beyond the chunk says less than the order of the list does.
        quote.hint = quote.hint && *quote.hint < own.length() ? std::optional(*quote.hint + lead) : std::nullopt;
        if (quote.confidence)
            quote.confidence = std::clamp(*quote.confidence / (*quote.confidence > 5 ? 100 : 1), 0.0, 1.0);
    }
    Remarks remarks;
    const auto placed =
        placeEachQuote(source, {lead, lead + own.length()}, list->quotes, ontology, remarks, Progress());
    for (size_t i = 0; i < placed.size(); ++i) {
        if (!placed[i])
            continue;
        const Quote& quote = list->quotes[i];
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
