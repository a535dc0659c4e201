#include "core/runs/method/ModelExecution.h"

#include "core/model/Remarks.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Database.h"
#include "core/store/Documents.h"
#include "core/store/Runs.h"

namespace spanbench {

ModelExecution::ModelExecution(const RunContext& context, const ModelSettings& server)
    : m_context(context), m_ontology(store::dataset(context.db, context.run.layer.dataset).ontology),
      m_stageLayers(store::stageLayers(context.db, context.run.layer.id)), m_dispatcher(context, m_mutex, server),
      m_threads(context.run.plan.settings.concurrency)
{
}

RunOutcome ModelExecution::annotateAll(const std::vector<Range>& units,
                                       const std::function<std::vector<Annotation>(Range)>& annotate)
{
    for (const Range unit : units)
        m_total += unit.length();
    report({});
    ThreadBudget workers(plan().settings.concurrency - 1);
    try {
        workers.forEach(int(units.size()), [&](int i) { saveResults(units[i].start, annotate(units[i])); });
    } catch (const Error& error) {
        if (error.kind() != Error::Cancelled)
            throw;
    }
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
    for (int i = 0; i < std::ssize(annotations); ++i)
        store::putAnnotation(m_context.db, m_stageLayers.at(stage).id, first + i, annotations[i]);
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
    for (int i = 0; i < std::ssize(annotations); ++i)
        store::putRunResult(m_context.db, m_context.run.layer.id, first + i, annotations[i]);
    transaction.commit();
    for (int i = 0; i < std::ssize(annotations); ++i) {
        ++m_done;
        report(first + i);
    }
}

void ModelExecution::report(std::optional<DocumentIndex> document) const
{
    if (m_context.options.progressed)
        m_context.options.progressed(document, m_done, m_total);
}

} // namespace spanbench
