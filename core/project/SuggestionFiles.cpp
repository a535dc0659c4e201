#include "core/project/SuggestionFiles.h"

#include "core/analysis/Doubts.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/model/SpanDetails.h"
#include "core/project/PlaceJson.h"
#include "core/project/StoreAccess.h"
#include "core/project/Suggesting.h"
#include "core/runs/learner/PassageReader.h"
#include "core/store/Annotations.h"
#include "core/store/OutgoingDocument.h"

namespace spanbench {
namespace {

/// A file brings no ontology to say that its labels are for whole documents, but its spans show it.
Ontology ontologyToLearn(Database& db, const Dataset& dataset, LayerId layer,
                         const std::vector<DocumentIndex>& finished)
{
    Ontology ontology = dataset.ontology;
    if (ontology.closed || ontology.structure != Structure::Nested)
        return ontology;
    bool any = false;
    for (const DocumentIndex index : finished) {
        const SpanList spans = store::annotation(db, layer, index).spans;
        const Range whole =
            spans.empty() ? Range() : store::outgoingDocument(db, dataset.id, index).document.text.whole();
        if (!std::ranges::all_of(spans, [&](const Span& span) { return span.range() == whole; }))
            return ontology;
        any = any || !spans.empty();
    }
    ontology.structure = any ? Structure::WholeDocument : ontology.structure;
    return ontology;
}

SpanList spansWithReasons(const std::vector<Suggestion>& suggestions, const SpanOrigin& origin)
{
    SpanList spans;
    for (const auto& [span, reason] : suggestions) {
        setMembers(spans.emplace_back(span), {{"reason", reason}});
        setOrigin(spans.back(), origin);
    }
    return spans;
}

} // namespace

SuggestionsReport writeSuggestions(const Project& project, const SuggestionsRequest& request, Progress& progress)
{
    Database& db = databaseOf(project);
    project.refuseOwnFile(request.path);
    const Transaction snapshot(db, Transaction::Read);
    for (const LayerId read : request.read) {
        if (const Layer layer = project.layer(read); read == request.layer || layer.inRound)
            throw Error(Error::BadInput,
                        tr("The learner reads only models' layers, and “%1” is none.").arg(layer.name));
    }
    const Dataset dataset = project.dataset(project.layer(request.layer).dataset);
    const std::vector<DocumentIndex> finished = store::documentsInState(db, request.layer, State::Finished);
    const Ontology ontology = ontologyToLearn(db, dataset, request.layer, finished);
    const PassageReader reader(db, dataset.id, request.read);
    const SpanOrigin origin = originOfSource(project, {true, request.read});
    const auto [learner, learnedFrom] =
        request.replay ? TrainedLearner{learning::makeLearner(ontology.structure), int(finished.size())}
                       : trainLearner(db, reader, request.layer, finished, ontology.structure, progress);

    SuggestionsReport report{int(finished.size()), learnedFrom};
    AtomicFile file(request.path);
    auto removed = store::RemovedDocuments::ofDataset(db, dataset.id);
    for (DocumentIndex index = 0; index < dataset.documentCount; ++index) {
        progress.report(index, dataset.documentCount);
        const bool isFinished = std::ranges::binary_search(finished, index);
        if (removed.contains(index) || (isFinished && !request.replay))
            continue;
        OutgoingRecord record = store::outgoingDocument(db, dataset.id, index);
        const learning::Passage passage{index, record.document.text, reader.readings(db, index)};
        const SpanList wanted = isFinished ? project.annotation(request.layer, index).spans : SpanList();
        const std::vector<Suggestion> suggestions =
            isFinished ? learning::replay(*learner, passage, wanted, ontology, *request.replay)
                       : learner->suggest(passage, passage.text.whole(), ontology);
        record.annotation = {State::Finished, spansWithReasons(suggestions, origin)};
        if (isFinished)
            report.actions += learning::countActions(wanted, record.annotation.spans);
        file.write(unifiedLine(record, ontology));
        ++report.written;
        report.suggestions += std::ssize(suggestions);
    }
    file.commit();
    return report;
}

qint64 writeDoubts(const Project& project, LayerId gold, const QList<LayerId>& runs, const QString& path,
                   Progress& progress)
{
    Database& db = databaseOf(project);
    project.refuseOwnFile(path);
    const Dataset dataset = project.dataset(project.layer(gold).dataset);
    const Ontology& ontology = dataset.ontology;
    const std::vector<Doubt> doubts = findDoubts(db, gold, runs, progress);
    AtomicFile file(path);
    OutgoingRecord record{{.index = -1}};
    for (const Doubt& doubt : doubts) {
        progress.throwIfCancelled();
        if (record.document.index != doubt.document)
            record = store::outgoingDocument(db, dataset.id, doubt.document);
        Json line = placeToJson(record, doubt.extent, doubt.added, ontology);
        line.update({{"replaces", spansToJson(doubt.removed, ontology)}, {"reason", doubt.reasons.join(u" · "_s)}});
        file.write(dumpJson(line) + '\n');
    }
    file.commit();
    return std::ssize(doubts);
}

} // namespace spanbench
