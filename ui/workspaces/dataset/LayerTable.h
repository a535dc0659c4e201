#pragma once

#include "core/model/Layer.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

class QTableWidget;

namespace spanbench::ui {

class Session;

/// The dataset's layers, with their names, roles and merge gaps open to change.
class LayerTable : public QWidget {
    Q_OBJECT
public:
    explicit LayerTable(const ProjectContext& context);

    /// 0 if there is none.
    LayerId selected() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void countDocuments();
    void edit();
    void remove();

    Session& m_session;

    QTableWidget* m_table;
    Job m_counting{this};
};

} // namespace spanbench::ui
