#include "core/runs/method/ModelExecution.h"

#include "core/model/Remarks.h"
#include "core/review/learned/Combination.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Database.h"
#include "core/store/Documents.h"
#include "core/store/Runs.h"

namespace spanbench {

ModelExecution::ModelExecution(const RunContext& context, const ModelSettings& server)
    : m_context(context), m_ontology(store::dataset(context.db, context.run.layer.dataset).ontology),
      m_stageLayers(store::stageLayers(context.db, context.run.layer.id)),
      m_listed(store::listedDocuments(context.db, context.run.layer.id)), m_dispatcher(context, m_mutex, server),
      m_threads(context.run.plan.settings.concurrency)
{
}

RunOutcome ModelExecution::annotateAll(const std::vector<Range>& units,
                                       const std::function<std::vector<Annotation>(Range)>& annotate)
{
    const int samples = plan().settings.samples;
    for (const Range unit : units)
        m_total += samples *
                   int(std::ranges::lower_bound(m_listed, unit.end) - std::ranges::lower_bound(m_listed, unit.start));
    report({});
    ThreadBudget workers(plan().settings.concurrency - 1);
    try {
        for (m_sample = 0; m_sample < samples; ++m_sample) {
            m_dispatcher.setSample(m_sample);
            workers.forEach(int(units.size()), [&](int i) { saveResults(units[i].start, annotate(units[i])); });
        }
    } catch (const Error& error) {
        if (error.kind() != Error::Cancelled)
            throw;
    }
    if (m_done == m_total && samples > 1)
        combineSamples();
    if (m_done == m_total)
        return {RunEnding::Finished};
    if (!m_dispatcher.fault().isEmpty())
        return {RunEnding::Stopped, m_dispatcher.fault()};
    if (m_context.progress.isCancelled())
        return {RunEnding::Cancelled};
    return {RunEnding::Paused, m_dispatcher.capReached()};
}

std::vector<Document> ModelExecution::documents(Range unit)
{
    const std::lock_guard lock(m_mutex);
    std::vector<Document> loaded;
    for (DocumentIndex index = unit.start; index < unit.end; ++index)
        loaded.push_back(store::document(m_context.db, m_context.run.layer.dataset, index));
    return loaded;
}

ChatReply ModelExecution::ask(const ModelCall& call, const RequestDispatcher::Usable& usable)
{
    ChatReply reply = m_dispatcher.ask(call, usable);
    if (reply.outcome == Outcome::CutShort && !reply.error.isEmpty()) {
        const std::lock_guard lock(m_mutex);
        m_whyCutShort[call.first] = reply.error;
    }
    return reply;
}

void ModelExecution::reportStep()
{
    const std::lock_guard lock(m_mutex);
    report({});
}

void ModelExecution::saveStage(int stage, DocumentIndex first, const std::vector<Annotation>& annotations)
{
    const std::lock_guard lock(m_mutex);
    Transaction transaction(m_context.db);
    for (int i = 0; i < std::ssize(annotations); ++i) {
        if (m_sample == 0 && isListed(first + i))
            store::putAnnotation(m_context.db, m_stageLayers.at(stage).id, first + i, annotations[i]);
    }
    transaction.commit();
}

void ModelExecution::saveResults(DocumentIndex first, std::vector<Annotation> annotations)
{
    const std::lock_guard lock(m_mutex);
    // A method sees that a reply is incomplete, whichever way it reads it. The cause is the same for all methods.
    const QString cause = m_whyCutShort.take(first);
    for (Annotation& annotation : annotations) {
        if (cause.isEmpty() || annotation.state == State::Finished)
            continue;
        Remarks remarks = Remarks::of(annotation);
        if (!remarks.error.contains(cause))
            remarks.error = (remarks.error + u' ' + cause).trimmed();
        remarks.storeIn(annotation);
    }
    Transaction transaction(m_context.db);
    std::vector<DocumentIndex> saved;
    for (int i = 0; i < std::ssize(annotations); ++i) {
        if (!isListed(first + i))
            continue;
        saved.push_back(first + i);
        // The first sample stands in until all are there.
        if (m_sample == 0)
            store::putRunResult(m_context.db, m_context.run.layer.id, first + i, annotations[i]);
        if (plan().settings.samples > 1)
            m_samples[first + i].push_back(annotations[i]);
    }
    transaction.commit();
    for (const DocumentIndex document : saved) {
        ++m_done;
        report(document);
    }
}

bool ModelExecution::isListed(DocumentIndex document) const
{
    return std::ranges::binary_search(m_listed, document);
}

void ModelExecution::combineSamples()
{
    Combination combination(plan().settings.samples, m_ontology.structure);
    for (const auto& [document, annotations] : m_samples)
        combination.add(store::document(m_context.db, m_context.run.layer.dataset, document), annotations);
    const auto combined = combination.combined(m_context.progress);
    Transaction transaction(m_context.db);
    for (const auto& [document, annotation] : combined)
        store::putAnnotation(m_context.db, m_context.run.layer.id, document, annotation);
    transaction.commit();
}

void ModelExecution::report(std::optional<DocumentIndex> document) const
{
    if (m_context.options.progressed)
        m_context.options.progressed(document, m_done, m_total);
}

} // namespace spanbench
