#include "ui/session/Session.h"

#include "core/store/Catalog.h"

#include <QSet>

#include <algorithm>

namespace spanbench::ui {

Session::Session(const QString& path) : m_db(store::openProject(path)), m_datasets(store::datasets(*m_db))
{
    reload();
}

Layer Session::layer(LayerId id) const
{
    for (const QList<Layer>* list : {&m_layers, &m_stages}) {
        if (const auto found = std::ranges::find(*list, id, &Layer::id); found != list->end())
            return *found;
    }
    return {};
}

QList<Layer> Session::stagesOf(LayerId run) const
{
    QList<Layer> stages = m_stages;
    stages.removeIf([run](const Layer& stage) { return stage.parent != run; });
    return stages;
}

Round Session::roundOf(LayerId member) const
{
    const auto found = std::ranges::find_if(
        m_rounds, [member](const Round& each) { return std::ranges::count(each.members, member, &Member::layer) > 0; });
    return found == m_rounds.end() ? Round() : *found;
}

void Session::showDataset(DatasetId id)
{
    m_dataset.id = id;
    reload();
}

void Session::reload()
{
    guard([this] {
        m_datasets = store::datasets(*m_db);
        const auto shown = std::ranges::find(m_datasets, m_dataset.id, &Dataset::id);
        m_dataset = shown == m_datasets.end() ? m_datasets.value(0) : *shown;
        m_layers = store::layers(*m_db, m_dataset.id);
        m_stages.clear();
        for (const Layer& each : std::as_const(m_layers))
            m_stages << store::stageLayers(*m_db, each.id);
        m_rounds = store::rounds(*m_db, m_dataset.id);
    });
    emit catalogChanged();
}

void Session::reloadAll()
{
    reload();
    for (const Layer& each : QList(m_layers))
        emit layerRewritten(each.id);
}

void Session::commit(const Edit& edit)
{
    store::commitEdit(*m_db, edit, userName());
    announce(edit, tr("Saved: %1").arg(edit.title));
}

void Session::announce(const Edit& edit, const QString& description)
{
    constexpr size_t mostOneByOne = 100;
    QSet<LayerId> rewritten;
    for (const Change& change : edit.changes) {
        if (edit.changes.size() > mostOneByOne)
            rewritten << change.layer;
        else
            emit documentChanged(change.layer, change.document);
    }
    if (edit.ontology) {
        reload();
        for (const Layer& layer : std::as_const(m_layers)) {
            if (edit.ontology->before.retired() != edit.ontology->after.retired())
                rewritten << layer.id;
        }
    }
    for (const LayerId layer : std::as_const(rewritten))
        emit layerRewritten(layer);
    if (!edit.decisions.empty()) {
        std::vector<DocumentIndex> documents;
        std::ranges::transform(edit.decisions, std::back_inserter(documents), &DecisionChange::document);
        emit reviewed(edit.decisions.front().round, documents);
    }
    emit edited(description);
}

bool Session::changeOntology(const QString& title, const std::function<void(Ontology&)>& work)
{
    const bool done = guard([&] {
        const Ontology before = store::dataset(*m_db, m_dataset.id).ontology;
        Ontology after = before;
        work(after);
        commit({.title = title, .ontology = OntologyChange{m_dataset.id, before, after}});
    });
    if (!done)
        reload();
    return done;
}

bool Session::comment(RoundId round, const Comment& comment)
{
    if (!guard([&] { store::addComment(*m_db, round, comment); }))
        return false;
    emit reviewed(round, {comment.document});
    emit edited(tr("Saved: comment"));
    return true;
}

void Session::undo(LayerId annotator)
{
    guard([&] { revisit(store::undo(*m_db, annotator), tr("Undone: %1"), tr("Nothing to undo")); });
}

void Session::redo(LayerId annotator)
{
    guard([&] { revisit(store::redo(*m_db, annotator), tr("Redone: %1"), tr("Nothing to redo")); });
}

void Session::revisit(const std::optional<Edit>& edit, const QString& done, const QString& impossible)
{
    if (!edit)
        return emit edited(impossible);
    const DatasetId dataset = !edit->changes.empty()     ? store::layer(*m_db, edit->changes.front().layer).dataset
                              : !edit->decisions.empty() ? store::round(*m_db, edit->decisions.front().round).dataset
                              : edit->ontology           ? edit->ontology->dataset
                                                         : m_dataset.id;
    if (dataset != m_dataset.id)
        showDataset(dataset);
    announce(*edit, done.arg(edit->title));
    emit revisited(*edit);
}

bool Session::guard(const std::function<void()>& work)
{
    const auto result = attempt(work);
    if (!result)
        emit failed(result.error());
    return bool(result);
}

bool Session::update(const std::function<void(Database&)>& work)
{
    const bool done = guard([&] { work(*m_db); });
    reload();
    return done;
}

QString userName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
}

} // namespace spanbench::ui
