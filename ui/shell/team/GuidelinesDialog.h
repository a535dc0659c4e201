#pragma once

#include "core/model/Ontology.h"

#include <QDialog>

class QListWidget;
class QWidget;

namespace spanbench::ui {

class GuideView;
class Session;

/// Edits the guidelines beside what annotators will see of them.
class GuidelinesDialog : public QDialog {
    Q_OBJECT
public:
    GuidelinesDialog(QWidget* parent, Session& session);

    /// Asks first if that would lose what was typed.
    void reject() override;

private:
    void preview();
    void save();

    Session& m_session;
    Ontology m_opened;
    Ontology m_draft;
    bool m_changed = false;
    QListWidget* m_rulings;
    GuideView* m_preview;
};

} // namespace spanbench::ui
