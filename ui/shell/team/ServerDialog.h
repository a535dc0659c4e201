#pragma once

#include "ui/foundation/Job.h"

#include <QDialog>
#include <QHash>

class QLineEdit;
class QPushButton;
class QWidget;

namespace spanbench::ui {

class ConnectionForm;
class Preferences;
class Session;

/// Connects a project to the team's PostgreSQL. For the judge, it also gives each annotator their role there.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    ServerDialog(QWidget* parent, Session& session, Preferences& preferences);

signals:
    void linkChanging();
    void linkChanged();

private:
    /// `whole` sends and fetches everything.
    void apply(bool whole);
    void disconnectProject();
    void showLink();

    Session& m_session;
    Preferences& m_preferences;
    ConnectionForm* m_form = nullptr;
    /// By a member's id across machines. A person has one field for all their rounds.
    QHash<QByteArray, QLineEdit*> m_logins;
    QPushButton* m_apply;
    QWidget* m_whileLinked = nullptr;
    Job m_listing{this};
};

} // namespace spanbench::ui
