#pragma once

#include "ui/foundation/Job.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace spanbench::ui {

class FigureTable;
class LiveScore;
class Session;

/// The measures that the headline lacks. They need the documents' text, so they are computed off the GUI thread, and
/// only while they are unfolded.
class OtherMeasures : public QWidget {
    Q_OBJECT

public:
    OtherMeasures(Session& session, const LiveScore& score);

private:
    void outdate();
    void compute();

    Session& m_session;
    const LiveScore& m_score;
    QPushButton* m_toggle;
    FigureTable* m_table;
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
