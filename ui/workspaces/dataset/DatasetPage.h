#pragma once

#include "core/model/Layer.h"

#include <QWidget>

namespace spanbench::ui {

class Actions;
class LayerTable;
class Preferences;
class RunController;
class Session;

/// The Dataset workspace: the layers and the ontology.
class DatasetPage : public QWidget {
    Q_OBJECT
public:
    DatasetPage(Session& session, Actions& actions, Preferences& preferences, const RunController& runs);

    LayerId selected() const;

signals:
    void compareRequested(spanbench::LayerId layer);
    void searchRequested(const QString& query);

private:
    LayerTable* m_layers;
};

} // namespace spanbench::ui
