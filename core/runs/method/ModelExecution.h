#pragma once

#include "core/base/Parallel.h"
#include "core/runs/method/RequestDispatcher.h"

#include <QHash>

namespace spanbench {

/// A run that asks a model, from a start or a resume to the next ending. It shares one connection among the threads
/// that annotate, and counts the documents that they finish.
class ModelExecution {
public:
    /// `server` is where the run's model is reached.
    ModelExecution(const RunContext& context, const ModelSettings& server);

    /// Calls `annotate` for each range of documents, several at once, and saves the annotations that it returns for
    /// those that are in the run. With several samples it does so for each, and then combines them.
    RunOutcome annotateAll(const std::vector<Range>& units,
                           const std::function<std::vector<Annotation>(Range)>& annotate);

    const RunPlan& plan() const { return m_context.run.plan; }
    const Ontology& ontology() const { return m_ontology; }
    /// For requests of one unit that can be made at once.
    ThreadBudget& threads() { return m_threads; }
    std::vector<Document> documents(Range unit);
    /// In order. A unit may hold others too, which are only read.
    const std::vector<DocumentIndex>& listed() const { return m_listed; }
    ChatReply ask(const ModelCall& call, const RequestDispatcher::Usable& usable);
    /// Tells the listener that the run has moved on, though no document is done.
    void reportStep();
    /// `stage` counts in RunMethod::stages().
    void saveStage(int stage, DocumentIndex first, const std::vector<Annotation>& annotations);

private:
    void saveResults(DocumentIndex first, std::vector<Annotation> annotations);
    bool isListed(DocumentIndex document) const;
    void combineSamples();
    void report(std::optional<DocumentIndex> document) const;

    const RunContext& m_context;
    const Ontology m_ontology;
    const QList<Layer> m_stageLayers;
    const std::vector<DocumentIndex> m_listed;
    std::mutex m_mutex; // guards the database and the count
    RequestDispatcher m_dispatcher;
    ThreadBudget m_threads;
    QHash<DocumentIndex, QString> m_whyCutShort; // by the first document of a unit under way
    int m_sample = 0;
    std::map<DocumentIndex, std::vector<Annotation>> m_samples;
    int m_done = 0;
    int m_total = 0;
};

} // namespace spanbench
