#include "core/analysis/ReviewOrder.h"

#include "core/analysis/RunDoubts.h"
#include "core/store/Catalog.h"
#include "core/store/Database.h"
#include "core/store/Rounds.h"
#include "core/store/Runs.h"

namespace spanbench {
namespace {

/// The finaliser of SplitMix64. Unlike a seeded shuffle, it does not depend on how many documents there are.
quint64 placeInShuffle(DocumentIndex document)
{
    quint64 mixed = (quint64(document) + 1) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

DocumentSequence shuffleForReview(Database& db, LayerId layer, LayerId run)
{
    const std::vector<DocumentIndex> covered = store::listedDocuments(db, run);
    std::vector<std::tuple<quint64, DocumentIndex, bool>> places;
    for (const Assignment& own : store::assignments(db, store::roundOfMember(db, layer), layer)) {
        // Excluding a document does not move it.
        if (run == 0 || own.excluded || std::ranges::binary_search(covered, own.document))
            places.emplace_back(placeInShuffle(own.document), own.document, own.excluded);
    }
    std::ranges::sort(places);
    DocumentSequence sequence;
    for (const auto& [place, document, excluded] : places) {
        sequence.first.push_back(document);
        if (run != 0 && !excluded)
            sequence.shuffled.push_back(document);
    }
    return sequence;
}

} // namespace

std::vector<DocumentIndex> DocumentSequence::arranged(const std::vector<DocumentIndex>& documents) const
{
    if (first.empty() || documents.empty())
        return documents;
    std::vector<bool> waiting(documents.back() + 1);
    for (const DocumentIndex document : documents)
        waiting[document] = true;
    std::vector<DocumentIndex> ordered;
    ordered.reserve(documents.size());
    for (const auto* part : {&first, &documents}) {
        for (const DocumentIndex document : *part) {
            if (document < std::ssize(waiting) && waiting[document]) {
                waiting[document] = false;
                ordered.push_back(document);
            }
        }
    }
    return ordered;
}

DocumentSequence orderForReview(Database& db, LayerId layer, LayerId run, ReviewOrder order, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    if (order == ReviewOrder::Random && layer != 0)
        return shuffleForReview(db, layer, run);
    if (order == ReviewOrder::DoubtfulFirst && run != 0)
        return {mostDoubtfulFirst(db, store::layer(db, run), progress)};
    return {};
}

Score scoreOfSample(const Scoreboard& board, const std::vector<DocumentIndex>& shuffled)
{
    Score score;
    for (const DocumentIndex index : shuffled) {
        const DocumentScore document = board.document(index);
        if (document.scope == Scope::Absent || document.scope == Scope::ReferenceUnfinished)
            break;
        score.add(document);
    }
    return score;
}

} // namespace spanbench
