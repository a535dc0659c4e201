#pragma once

#include "core/base/Progress.h"
#include "core/review/Comments.h"
#include "core/store/Edits.h"
#include "core/store/ProjectFile.h"

#include <QObject>

#include <functional>

namespace spanbench::ui {

/// An open project, as the GUI thread sees it. Widgets change it through here, and follow its signals.
class Session : public QObject {
    Q_OBJECT
public:
    /// Throws if the project cannot be opened.
    explicit Session(const QString& path);

    const QString& path() const { return m_db->path(); }
    Database& db() const { return *m_db; }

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

    void showDataset(DatasetId id);
    /// Reads the datasets and layers again, after they were changed.
    void reload();
    /// And all that they hold, after another program has written to the file.
    void reloadAll();

    /// Throws if the edit could not be saved.
    void commit(const Edit& edit);
    /// As one step of undo. False, with the cause shown, if `work` throws.
    bool changeOntology(const QString& title, const std::function<void(Ontology&)>& work);
    /// An annotator in a round has steps of their own.
    void undo(LayerId annotator = 0);
    void redo(LayerId annotator = 0);
    /// False, with the cause shown, if it could not be saved.
    bool comment(RoundId round, const Comment& comment);
    /// For an edit that a job has committed.
    void announce(const Edit& edit, const QString& description);
    /// For changes that a run made through its own connection.
    void announce(LayerId layer, DocumentIndex document) { emit documentChanged(layer, document); }

    /// Shows a failure of `work` to the user, instead of letting it escape into the event loop.
    bool guard(const std::function<void()>& work);
    /// Changes datasets or layers, and reloads.
    bool update(const std::function<void(Database&)>& work);

    /// Wraps work for a Job, giving it a connection of its own.
    template <class Work>
    auto withOwnConnection(Work work) const
    {
        return [path = path(), work](Progress& progress) { return work(*store::openProject(path), progress); };
    }

signals:
    /// Another dataset is on show, or its documents, layers or ontology have changed.
    void catalogChanged();
    void documentChanged(spanbench::LayerId layer, spanbench::DocumentIndex document);
    /// Many of its documents have changed at once.
    void layerRewritten(spanbench::LayerId layer);
    /// Their rulings or comments have changed.
    void reviewed(spanbench::RoundId round, const std::vector<spanbench::DocumentIndex>& documents);
    void edited(const QString& description);
    /// Undo or redo made this change, which the user should now see.
    void revisited(const spanbench::Edit& edit);
    void failed(const QString& message);

private:
    void revisit(const std::optional<Edit>& edit, const QString& done, const QString& impossible);

    std::unique_ptr<Database> m_db;
    QList<Dataset> m_datasets;
    Dataset m_dataset;
    QList<Layer> m_layers;
    QList<Layer> m_stages;
    QList<Round> m_rounds;
};

/// Who is at the keyboard, for the record of edits.
QString userName();

} // namespace spanbench::ui
