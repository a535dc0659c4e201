#pragma once

#include "core/model/Layer.h"

#include <QWidget>

class QTextBrowser;

namespace spanbench::ui {

class Actions;
class Session;

/// What has changed in the labels and guidelines, until the annotator says that they have read it.
class GuideNews : public QWidget {
    Q_OBJECT

public:
    /// Its key works while the focus is in `scope`.
    GuideNews(Session& session, Actions& actions, QWidget* scope);

    /// Outside a round, it is hidden.
    void showFor(LayerId layer);

private:
    QString person() const;

    Session& m_session;
    LayerId m_layer = 0;
    QTextBrowser* m_lines;
};

} // namespace spanbench::ui
