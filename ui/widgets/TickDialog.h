#pragma once

#include <QDialog>

class QBoxLayout;
class QWidget;

namespace spanbench::ui {

class Concordance;

/// Shows the places that one step would change, each with a tick, before the step is taken.
class TickDialog : public QDialog {
    Q_OBJECT
public:
    /// `verb` holds %1 for the number of ticks.
    TickDialog(QWidget* parent, const QString& verb);

    void setVerb(const QString& verb);
    /// Above the list.
    void addControl(QWidget* control, int stretch = 0);

    Concordance& list() const { return *m_list; }

private:
    Concordance* m_list;
    QBoxLayout* m_controls;
    QString m_verb;
};

} // namespace spanbench::ui
