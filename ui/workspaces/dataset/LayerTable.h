#pragma once

#include "core/model/Layer.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QTableWidget;

namespace spanbench::ui {

class Actions;
class RunController;
class Session;

/// The dataset's layers, with their names, roles and merge gaps open to change.
class LayerTable : public QWidget {
    Q_OBJECT
public:
    LayerTable(Session& session, Actions& actions, const RunController& runs);

    /// 0 if there is none.
    LayerId selected() const;

signals:
    void compareRequested(spanbench::LayerId layer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void countDocuments();
    void edit();
    void remove();

    Session& m_session;
    const RunController& m_runs;
    QTableWidget* m_table;
    Job m_counting;
};

} // namespace spanbench::ui
