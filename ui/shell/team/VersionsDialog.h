#pragma once

#include "core/model/DocumentVersion.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QWidget;

namespace spanbench::ui {

class Session;
class SpanView;

/// Shows side by side the versions of one person's work that diverged, a document at a time, for a choice.
class VersionsDialog : public QDialog {
    Q_OBJECT
public:
    VersionsDialog(QWidget* parent, Session& session, std::vector<Divergence> divergences);

private:
    void showCurrent();
    void step(int direction);
    void choose(const QByteArray& lineage);

    Session& m_session;
    std::vector<Divergence> m_divergences;
    int m_current = 0;
    QLabel* m_title;
    SpanView* m_view;
    QBoxLayout* m_choices;
};

} // namespace spanbench::ui
