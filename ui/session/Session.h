#pragma once

#include "core/base/Progress.h"
#include "core/project/Project.h"

#include <QObject>

#include <functional>

namespace spanbench::ui {

/// An open project, as the GUI thread sees it. A widget calls a use case of core/project, and hands what that
/// returns to announce(). All views, that widget too, then update from the announcement.
class Session : public QObject {
    Q_OBJECT

public:
    /// What a view can follow of the catalog, which the session keeps in memory.
    enum Topic : unsigned {
        /// Their list, or the number of documents.
        Datasets = 1,
        /// The ontology, and the keys and colours with which labels are shown.
        Labels = 2,
        Layers = 4,
        Rounds = 8,
        Splits = 16,
        AllTopics = 31,
    };

    Session(Project project, QObject* parent);

    Project& project() { return m_project; }
    const Project& project() const { return m_project; }
    QString path() const { return m_project.path(); }

    const QList<Dataset>& datasets() const { return m_datasets; }
    /// The one on show; its id is 0 in an empty project.
    const Dataset& dataset() const { return m_dataset; }
    const Ontology& ontology() const { return m_dataset.ontology; }
    const QList<Layer>& layers() const { return m_layers; }
    /// Its id is 0 if the dataset has no such layer.
    Layer layer(LayerId id) const;
    /// They are not among layers(), though layer() finds them.
    QList<Layer> stagesOf(LayerId run) const;
    const QList<Round>& rounds() const { return m_rounds; }
    /// Its id is 0 if the layer is in none.
    Round roundOf(LayerId member) const;
    /// The project is one annotator's share of a round.
    bool isPacket() const { return m_rounds.value(0).packet; }
    /// An unknown id changes nothing. Another dataset changes every topic.
    void showDataset(DatasetId id);

    /// For every write, whether by a gesture, a job, a sync or another window.
    void announce(const Changes& changes);
    template <class Value>
    Value announce(Written<Value> written)
    {
        announce(written.changes);
        return std::move(written.value);
    }
    /// Announces everything, if another window or program has written since the last time. Gives whether one had.
    bool catchUpWithOthers();
    /// A line for the status bar.
    void report(const QString& status);

    /// Calls `update` when one of the topics has changed, before any call that whenChanged() asked for.
    void whenCatalogChanges(QObject* context, unsigned topics, const std::function<void()>& update) const;
    void whenChanged(QObject* context, const std::function<void(const Changes&)>& update) const;

    /// Makes `work(project, progress)` fit for a Job, by opening the project again on that thread.
    template <class Work>
    auto inBackground(Work work) const
    {
        return [open = m_project.opener(), work = std::move(work)](Progress& progress) {
            Project project = open();
            return work(project, progress);
        };
    }

signals:
    void catalogChanged(unsigned topics, QPrivateSignal);
    void changed(const spanbench::Changes& changes, QPrivateSignal);
    void reported(const QString& status, QPrivateSignal);

private:
    /// Gives the topics that changed.
    unsigned updateCatalog(const Changes& changes);
    void readLayersAndRounds();

    Project m_project;
    /// Taken before anything is read.
    qint64 m_commitsOfOthers;
    QList<Dataset> m_datasets;
    Dataset m_dataset;
    QList<Layer> m_layers;
    QList<Layer> m_stages;
    QList<Round> m_rounds;
};

} // namespace spanbench::ui
