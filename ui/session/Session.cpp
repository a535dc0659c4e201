#include "ui/session/Session.h"

#include "core/formats/OntologyFile.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"

#include <algorithm>

namespace spanbench::ui {

Session::Session(Project project, QObject* parent)
    : QObject(parent), m_project(std::move(project)), m_commitsOfOthers(m_project.commitsOfOthers()),
      m_datasets(m_project.datasets()), m_dataset(m_datasets.value(0))
{
    readLayersAndRounds();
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

void Session::readLayersAndRounds()
{
    m_layers = m_project.layers(m_dataset.id);
    m_stages.clear();
    for (const Layer& each : std::as_const(m_layers))
        m_stages << m_project.stages(each.id);
    m_rounds = m_project.rounds(m_dataset.id);
}

void Session::showDataset(DatasetId id)
{
    const auto found = std::ranges::find(m_datasets, id, &Dataset::id);
    if (id == m_dataset.id || found == m_datasets.end())
        return;
    m_dataset = *found;
    readLayersAndRounds();
    emit catalogChanged(AllTopics, QPrivateSignal());
}

unsigned Session::updateCatalog(const Changes& changes)
{
    for (const DatasetId id : changes.datasets + changes.ontologies) {
        const auto place = std::ranges::lower_bound(m_datasets, id, {}, &Dataset::id);
        const Dataset fresh = m_project.dataset(id);
        if (place != m_datasets.end() && place->id == id)
            *place = fresh;
        else
            m_datasets.insert(place, fresh);
        if (id == m_dataset.id)
            m_dataset = fresh;
    }
    unsigned topics = 0;
    for (const auto& [topic, changed] : {std::pair(Datasets, !changes.datasets.isEmpty()),
                                         {Labels, changes.ontologies.contains(m_dataset.id)},
                                         {Layers, !changes.layers.isEmpty()},
                                         {Rounds, !changes.rounds.isEmpty()},
                                         {Splits, changes.splits.contains(m_dataset.id)}}) {
        if (changed)
            topics |= topic;
    }
    if (m_dataset.id == 0 && !m_datasets.isEmpty()) {
        m_dataset = m_datasets.first();
        topics = AllTopics;
    }
    if (topics & (Layers | Rounds))
        readLayersAndRounds();
    return topics;
}

void Session::announce(const Changes& changes)
{
    if (const unsigned topics = updateCatalog(changes); topics != 0)
        emit catalogChanged(topics, QPrivateSignal());
    emit changed(changes, QPrivateSignal());
    if (!changes.description.isEmpty())
        report(changes.description);
}

bool Session::catchUpWithOthers()
{
    // A file that cannot be read just now is no news; the next edit will say what is wrong.
    const auto commits = attempt([this] { return m_project.commitsOfOthers(); });
    if (!commits || std::exchange(m_commitsOfOthers, *commits) == *commits)
        return false;
    Changes changes = m_project.everything();
    // Those that have been removed too.
    for (const Layer& each : m_layers + m_stages) {
        changes.layers << each.id;
        if (each.parent != 0)
            changes.rewrittenLayers << each.id;
    }
    for (const Round& round : std::as_const(m_rounds))
        changes.rounds << round.id;
    // The user may be typing in the ontology's fields, which would be filled anew.
    const auto stored = [](const Dataset& dataset) { return ontologyToJson(dataset.ontology, OntologyForm::Stored); };
    if (m_dataset.id != 0 && stored(m_project.dataset(m_dataset.id)) == stored(m_dataset))
        changes.ontologies.remove(m_dataset.id);
    announce(changes);
    return true;
}

void Session::report(const QString& status)
{
    emit reported(status, QPrivateSignal());
}

void Session::whenCatalogChanges(QObject* context, unsigned topics, const std::function<void()>& update) const
{
    on(this, &Session::catalogChanged, context, [topics, update](unsigned changed) {
        if (changed & topics)
            update();
    });
    if (topics & Labels)
        Looks::whenChanged(context, update);
}

void Session::whenChanged(QObject* context, const std::function<void(const Changes&)>& update) const
{
    on(this, &Session::changed, context, update);
}

} // namespace spanbench::ui
