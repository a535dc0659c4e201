#include "core/review/RoundSetup.h"

#include "core/base/Json.h"
#include "core/base/Random.h"
#include "core/review/People.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/Publications.h"
#include "core/store/Rounds.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace spanbench {
namespace {

using Batch = std::vector<DocumentIndex>;

void checkRequest(Database& db, const RoundRequest& request)
{
    const qsizetype count = request.annotators.size() + request.layers.size();
    if (count < 1 || count > mostMembers)
        throw Error(Error::BadInput, tr("A round takes from 1 to %1 annotators.").arg(mostMembers));
    if (request.name.trimmed().isEmpty() || request.judge.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("The round and its judge need names."));
    if (store::hasRoundNamed(db, request.dataset, request.name))
        throw Error(Error::Refused, tr("There is a round called “%1” already.").arg(request.name));
    for (const QString& name : request.annotators) {
        const auto hasThatName = [&](LayerId id) { return store::layer(db, id).name == name; };
        if (request.annotators.count(name) > 1 || std::ranges::any_of(request.layers, hasThatName))
            throw Error(Error::BadInput, tr("“%1” stands twice among the annotators.").arg(name));
    }
    for (const LayerId id : request.layers) {
        const Layer layer = store::layer(db, id);
        if (layer.inRound || id == request.startingPoint || store::isFilledByRun(db, id))
            throw Error(Error::Refused,
                        tr("“%1” cannot be an annotator: it belongs to a round or a run, or is the starting point.")
                            .arg(layer.name));
    }
    if (request.expert != 0 && (request.expert == request.startingPoint || request.layers.contains(request.expert)))
        throw Error(
            Error::Refused,
            tr("The expert's layer holds the answers, so it can be neither an annotator nor the starting point."));
    if (store::dataset(db, request.dataset).ontology.labels().isEmpty())
        throw Error(Error::Refused,
                    tr("There are no labels to annotate with. Add some in the Dataset workspace first."));
}

std::vector<Batch> batchesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents,
                             Progress& progress)
{
    constexpr size_t mostLines = 20;
    std::vector<Batch> batches;
    std::string group;
    for (const DocumentIndex index : documents) {
        progress.throwIfCancelled();
        std::string own = store::documentGroup(db, dataset, index);
        if (group.empty() || own != group || batches.back().size() == mostLines)
            batches.emplace_back();
        group = std::move(own);
        batches.back().push_back(index);
    }
    return batches;
}

std::vector<DocumentIndex> fittingDocuments(Database& db, const RoundRequest& request, Progress& progress)
{
    auto found = store::findDocuments(db, store::dataset(db, request.dataset), request.words, request.split, progress);
    if (found.empty())
        throw Error(Error::BadInput, tr("No document fits that choice."));
    return found;
}

std::vector<DocumentIndex> documentsToAnnotate(Database& db, const RoundRequest& request, Progress& progress)
{
    std::vector<DocumentIndex> found = fittingDocuments(db, request, progress);
    const auto leaveOut = [&](const std::vector<DocumentIndex>& sorted) {
        std::erase_if(found, [&](DocumentIndex each) { return std::ranges::binary_search(sorted, each); });
    };
    // Their rulings could be shared, and would give the answers away.
    for (const Round& round : store::rounds(db, request.dataset))
        leaveOut(store::calibrationDocuments(db, round.id));
    if (request.expert != 0)
        leaveOut(store::documentsInState(db, request.expert, State::Finished));
    if (found.empty())
        throw Error(Error::Refused,
                    tr("An expert has the answers to all those documents, so they serve only for calibration."));
    if (!request.onlyNew)
        return found;
    std::erase_if(found, [had = documentsHad(db, request.dataset)](DocumentIndex each) { return had[each]; });
    if (const LayerId gold = store::goldOfRounds(db, request.dataset); gold != 0)
        leaveOut(store::documentsInState(db, gold, State::Finished));
    if (found.empty())
        throw Error(
            Error::Refused,
            tr("All those documents have been given out already. Add more, or allow those that someone has had."));
    return found;
}

void shareOut(RoundPlan& plan, Database& db, const RoundRequest& request, Progress& progress)
{
    const std::vector<DocumentIndex> found = documentsToAnnotate(db, request, progress);
    std::vector<Batch> batches = batchesOf(db, request.dataset, found, progress);
    seededShuffle(batches, 1);

    const int wanted = request.sample > 0 ? std::min(request.sample, int(found.size())) : int(found.size());
    const int people = int(request.annotators.size());
    plan.leftOver = int(found.size()) - wanted;
    std::vector<int> order(people);
    std::iota(order.begin(), order.end(), 0);
    for (size_t i = 0; std::ssize(plan.documents) < wanted; ++i) {
        Batch& batch = batches[i];
        batch.resize(std::min(batch.size(), wanted - plan.documents.size()));
        const bool common =
            request.perDocument == 0 || std::ssize(plan.documents) * 100 < qint64(wanted) * request.commonPercent;
        // Ties fall at random, so that every pair of annotators meets.
        seededShuffle(order, i);
        std::ranges::stable_sort(order, {}, [&](int person) { return plan.shares[person].size(); });
        for (int rank = 0; rank < people && (common || rank < request.perDocument); ++rank)
            std::ranges::copy(batch, std::back_inserter(plan.shares[order[rank]]));
        std::ranges::copy(batch, std::back_inserter(plan.documents));
    }
}

/// All draw from one order, so they get the same documents unless they have had some of them.
void addCalibration(RoundPlan& plan, Database& db, const RoundRequest& request, Progress& progress)
{
    std::vector<DocumentIndex> answered = store::documentsInState(db, request.expert, State::Finished);
    if (request.mixedIn == 0)
        std::erase_if(answered, [fitting = fittingDocuments(db, request, progress)](DocumentIndex each) {
            return !std::ranges::binary_search(fitting, each);
        });
    seededShuffle(answered, 1);
    const int asked = request.mixedIn > 0 ? request.mixedIn : request.sample;
    const int wanted = asked > 0 ? std::min(asked, int(answered.size())) : int(answered.size());
    std::set<DocumentIndex> chosen(answered.begin(), answered.begin() + (request.layers.isEmpty() ? 0 : wanted));
    plan.leastCalibration = wanted;
    for (int person = 0; person < request.annotators.size(); ++person) {
        const std::vector<bool> had = documentsHad(db, request.dataset, request.annotators[person]);
        int count = 0;
        for (auto each = answered.begin(); each != answered.end() && count < wanted; ++each) {
            if (request.onlyNew && had[*each])
                continue;
            plan.shares[person].push_back(*each);
            chosen.insert(*each);
            ++count;
        }
        plan.leastCalibration = std::min(plan.leastCalibration, count);
    }
    if (chosen.empty() && request.mixedIn == 0)
        throw Error(Error::Refused, tr("“%1” has finished no such document that these people have not had.")
                                        .arg(store::layer(db, request.expert).name));
    plan.calibration.assign(chosen.begin(), chosen.end());
    std::ranges::copy(chosen, std::back_inserter(plan.documents));
}

/// Format 1 kept no settings, but the shares tell most of them.
void inferSettings(RoundRequest& request, Database& db, const Round& round)
{
    std::map<DocumentIndex, int> holders;
    for (const Member& member : round.members) {
        for (const Assignment& own : store::assignments(db, round.id, member.layer))
            ++holders[own.document];
    }
    int least = round.size();
    int common = 0;
    for (const auto& [document, count] : holders) {
        least = std::min(least, count);
        common += count == round.size();
    }
    request.sample = int(holders.size());
    if (least < round.size()) {
        request.perDocument = least;
        request.commonPercent = qRound(100.0 * common / request.sample);
    }
}

} // namespace

RoundPlan planRound(Database& db, const RoundRequest& request, Progress& progress)
{
    checkRequest(db, request);
    RoundPlan plan{.shares = std::vector<Batch>(request.annotators.size())};
    if (request.expert == 0 || request.mixedIn > 0)
        shareOut(plan, db, request, progress);
    if (request.expert != 0)
        addCalibration(plan, db, request, progress);
    std::ranges::sort(plan.documents);
    for (Batch& share : plan.shares)
        std::ranges::sort(share);
    return plan;
}

RoundId createRound(Database& db, const RoundRequest& request, Progress& progress)
{
    Transaction transaction(db);
    const RoundPlan plan = planRound(db, request, progress);
    Round round{.dataset = request.dataset,
                .name = request.name,
                .judge = request.judge,
                .startingPoint = request.startingPoint == 0 ? QString() : store::layer(db, request.startingPoint).name,
                .allowsSuggestions = request.allowsSuggestions};
    round.id = store::addRound(db, round, store::newUid());
    const Json settings = {{"split", request.split},          {"words", request.words.join(u' ')},
                           {"sample", request.sample},        {"per_document", request.perDocument},
                           {"common", request.commonPercent}, {"mixed_in", request.mixedIn}};
    store::setRoundSecrets(db, round.id, dumpJson(settings), store::layerUid(db, request.expert));
    for (const DocumentIndex index : plan.documents)
        store::addRoundDocument(db, round.id, index, index);
    for (const DocumentIndex index : plan.calibration)
        store::markAsCalibration(db, round.id, index);

    for (const LayerId layer : request.layers)
        enrolLayer(db, round, layer);
    for (int i = 0; i < request.annotators.size(); ++i)
        giveDocuments(db, round, enrolPerson(db, round, request.annotators[i]), plan.shares[i], progress);
    transaction.commit();
    return round.id;
}

RoundRequest settingsOf(Database& db, const Round& round)
{
    RoundRequest request{.dataset = round.dataset,
                         .startingPoint = store::findLayer(db, round.dataset, round.startingPoint).value_or(Layer()).id,
                         .allowsSuggestions = round.allowsSuggestions,
                         .expert = round.expert};
    const Json settings = parseJson(store::roundSettings(db, round.id));
    if (!settings.is_object())
        inferSettings(request, db, round);
    readMember(settings, "split", request.split);
    request.words = stringOf(member(settings, "words")).split(u' ', Qt::SkipEmptyParts);
    readMember(settings, "sample", request.sample);
    readMember(settings, "per_document", request.perDocument);
    readMember(settings, "common", request.commonPercent);
    readMember(settings, "mixed_in", request.mixedIn);
    return request;
}

} // namespace spanbench
