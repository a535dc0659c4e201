#pragma once

#include "core/project/RunRecords.h"
#include "ui/shared/DocumentPair.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace spanbench::ui {

class Actions;
class Session;

/// Above the two panes: which layer each shows, and that layer's state in this document.
class PaneHeaders : public QWidget {
    Q_OBJECT
public:
    /// Its keys work while the focus is in `scope`.
    PaneHeaders(const Session& session, Actions& actions, QWidget* scope);

    void setLayers(const Layer& reference, const Layer& prediction, LayerId second);
    void setPair(const DocumentPair& pair, bool hasReply);

signals:
    void secondChosen(spanbench::LayerId layer);
    void layersChosen(spanbench::LayerId reference, spanbench::LayerId prediction);

private:
    const Session& m_session;
    Layer m_reference;
    QComboBox* m_left;
    QComboBox* m_right;
    QComboBox* m_third;
    QWidget* m_thirdPart = nullptr;
    QLabel* m_leftState;
    QLabel* m_rightState;
    QPushButton* m_finish;
    QPushButton* m_reply;
};

} // namespace spanbench::ui
