#include "core/review/learned/Cases.h"

#include "core/base/Strings.h"
#include "core/model/OverlapSweep.h"
#include "core/text/Coverage.h"

#include <set>

namespace spanbench::learned {
namespace {

Key keyOfWords(const std::vector<Word>& words, Key Word::*part)
{
    Key key = 0;
    for (const Word& word : words)
        key = keyOf(key, word.*part);
    return key;
}

/// Of a long stretch, only the start is read.
std::vector<Word> wordsAt(const Text& text, Range range)
{
    constexpr int longest = 2000;
    return wordsIn(text.slice({range.start, std::min(range.end, range.start + longest)}));
}

void readWording(Candidate& candidate, const Text& text)
{
    constexpr int reach = 30;
    const auto [start, end] = candidate.range;
    const std::vector<Word> own = wordsAt(text, candidate.range);
    candidate.wordCount = int(own.size());
    candidate.string = keyOfWords(own, &Word::key);
    candidate.shape = keyOfWords(own, &Word::shape);
    candidate.ending = keyOfWords(wordsAt(text, {std::max(start, end - 3), end}), &Word::key);
    if (!own.empty())
        std::tie(candidate.first, candidate.last) = std::pair(own.front(), own.back());
    if (const auto before = wordsAt(text, {std::max(0, start - reach), start}); !before.empty())
        candidate.before = before.back();
    if (const auto after = wordsAt(text, {end, std::min(text.length(), end + reach)}); !after.empty())
        candidate.after = after.front();
}

/// `there` are one annotator's spans that overlap it.
void addResponse(Candidate& candidate, const SpanList& there, float weight)
{
    const Range range = candidate.range;
    Response response = Nothing;
    int covered = 0;
    int reached = range.start;
    for (const Span& span : there) {
        const bool sameLabel = span.label == candidate.label;
        response = std::min(response, span.range() == range ? (sameLabel ? Exact : OtherLabel)
                                      : !sameLabel          ? OtherOverlap
                                      : span.start <= range.start && range.end <= span.end ? Longer
                                                                                           : Shorter);
        const int end = std::min(span.end, range.end);
        covered += std::max(0, end - std::max(span.start, reached));
        reached = std::max(reached, end);
    }
    candidate.responses << response;
    candidate.votes += response == Exact;
    candidate.cover += weight * float(covered) / float(range.length());
    candidate.startsThere += std::ranges::count(there, range.start, &Span::start) > 0 ? weight : 0;
    candidate.endsThere += std::ranges::count(there, range.end, &Span::end) > 0 ? weight : 0;
}

void assignTiers(std::vector<Candidate>& candidates, Structure structure)
{
    std::vector<const Candidate*> begun;
    for (Candidate& candidate : candidates) {
        std::erase_if(begun, [&](const Candidate* other) { return other->range.end <= candidate.range.start; });
        std::set<int> taken;
        for (const Candidate* other : begun) {
            bool together = structure == Structure::WholeDocument;
            for (qsizetype i = 0; i < candidate.responses.size(); ++i)
                together = together || (candidate.responses[i] == Exact && other->responses[i] == Exact);
            if (together)
                taken.insert(other->tier);
        }
        while (taken.contains(candidate.tier))
            ++candidate.tier;
        begun.push_back(&candidate);
    }
}

/// Makes the candidates of one document, which must come in the order of their starts.
class CandidateReader {
public:
    explicit CandidateReader(const DocumentReview& review) : m_text(review.document.text)
    {
        for (int member = 0; member < std::ssize(review.votes); ++member) {
            if (review.voters & memberBit(member))
                m_votes.emplace_back(review.votes[member]);
        }
    }

    Candidate read(const Span& span)
    {
        Candidate candidate{span.range(), span.label};
        for (OverlapSweep& votes : m_votes)
            addResponse(candidate, votes.at(span.range()), 1.0F / float(m_votes.size()));
        readWording(candidate, m_text);
        return candidate;
    }

private:
    const Text& m_text;
    std::vector<OverlapSweep> m_votes;
};

void addDisputes(DocumentCases& found, const DocumentReview& review, Structure structure)
{
    SpanList byJudge = review.decisions.added;
    for (const Ruling& ruling : review.decisions.rulings) {
        if (ruling.by == DecidedBy::Judge)
            std::ranges::copy(ruling.spans, std::back_inserter(byJudge));
    }
    normalize(byJudge);
    const Coverage ruledText(byJudge);
    CandidateReader reader(review);
    for (const Dispute& dispute : review.disputes) {
        if (dispute.lapsed)
            continue;
        const Ruling* ruling = review.judgesRulingOn(dispute);
        const std::vector<Word> words = wordsAt(review.document.text, dispute.extent);
        Case each{ruling                                         ? Case::Ruled
                  : review.standingOf(dispute) == Standing::Open ? Case::Open
                                                                 : Case::Other,
                  dispute.extent, dispute.basis, keyOfWords(words, &Word::key), int(words.size())};
        SpanList proposed;
        for (const Reading& reading : dispute.readings)
            proposed = united(std::move(proposed), reading.spans);
        for (const Span& span : proposed) {
            Candidate& candidate = each.candidates.emplace_back(reader.read(span));
            if (ruling)
                candidate.truth = contains(ruling->spans, span);
            else
                candidate.overruled = ruledText.overlaps(span.range());
        }
        if (ruling)
            each.unproposed = int(without(ruling->spans, united(proposed, dispute.unanimous)).size());
        if (structure != Structure::Flat)
            assignTiers(each.candidates, structure);
        found.cases.push_back(std::move(each));
    }
}

} // namespace

DocumentCases casesOf(const DocumentReview& review, const Round& round, Structure structure)
{
    DocumentCases found;
    if (!review.counts())
        return found;
    for (const QString& name : round.namesOf(review.voters))
        found.people.push_back(keyOfWords(wordsIn(name), &Word::key));
    const std::vector<Word> words = wordsIn(review.document.text.string());
    found.words.resize(words.size());
    std::ranges::transform(words, found.words.begin(), &Word::key);

    if (!review.disputes.empty())
        addDisputes(found, review, structure);
    CandidateReader reader(review);
    for (const Span& span : review.unanimous) {
        Candidate candidate = reader.read(span);
        if (contains(review.decisions.struck, span))
            candidate.truth = false;
        found.cases.push_back({.extent = span.range(), .candidates = {std::move(candidate)}});
    }
    return found;
}

} // namespace spanbench::learned
