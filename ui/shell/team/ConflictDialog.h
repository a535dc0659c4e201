#pragma once

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace spanbench::ui {

class Session;

/// Sets side by side what two copies of the project made of one part of the ontology, until none is left to settle.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(QWidget* parent, Session& session);

private:
    void showCurrent();

    Session& m_session;
    QLabel* m_title;
    QBoxLayout* m_choices;
    int m_current = 0;
};

} // namespace spanbench::ui
