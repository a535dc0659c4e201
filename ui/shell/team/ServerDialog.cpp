#include "ui/shell/team/ServerDialog.h"

#include "core/project/Rounds.h"
#include "core/project/Syncing.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Sync.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/shell/team/ConnectionForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScopeGuard>

namespace spanbench::ui {

ServerDialog::ServerDialog(QWidget* parent, Session& session, Preferences& preferences)
    : QDialog(parent), m_session(session), m_preferences(preferences),
      m_apply(defaultButton("connect", {}, this, [this] { apply(false); }))
{
    const Project& project = session.project();
    const std::optional<QString> link = linkedServer(project);
    auto* members = new QWidget;
    QFormLayout* roles = alignedForm(members);

    roles->addRow(heading(tr("Roles")));
    QHash<QString, QLineEdit*> fields;
    for (const Person& person : people(project)) {
        QLineEdit* login = fields[person.name] = new QLineEdit;
        login->setObjectName(u"role"_s + person.name);
        login->setAccessibleName(person.name);
        login->setPlaceholderText(tr("Their PostgreSQL role"));
        const QString name = excerpt(person.name, 24);
        roles->addRow(label(person.hasLeft ? tr("%1 (has left)").arg(name) : name), login);
    }
    for (const Dataset& dataset : session.datasets()) {
        for (const Round& round : project.rounds(dataset.id)) {
            for (const Member& member : round.members)
                m_logins[memberUid(project, member.layer)] = fields[member.name];
        }
    }

    m_form = new ConnectionForm(link.value_or(preferences.lastServer()));
    m_form->showErrorsOf(this);
    QScrollArea* list = scrolling(column({members, nullptr}));
    list->setVisible(!session.isPacket());
    m_whileLinked = frame(row({named(button(tr("&Disconnect"), this, [this] { disconnectProject(); }), "disconnect"),
                               button(tr("Sync &everything again"), this, [this] { apply(true); })}));
    const QString purpose = session.isPacket()
                                ? tr("Your work syncs in the background, and waits here while you are offline.")
                                : tr("Each dataset that has a round goes to the team's own PostgreSQL, with its "
                                     "layers. An annotator can read only their own documents and spans there.");
    QPushButton* close = cancelButton(this);
    close->setText(tr("Close"));
    setLayout(column({paragraph(purpose, "muted"), m_form, {list, 1}, row({m_whileLinked, nullptr, close, m_apply})},
                     10, dialogMargins));
    m_form->setFocus();
    showLink();

    if (const auto known = link ? preferences.knownServer(*link) : std::nullopt; known && !session.isPacket()) {
        const auto work = [connection = *known](Progress& progress) { return listServerMembers(connection, progress); };
        m_listing.start(work, [this](const ServerMembers& found) {
            for (const MemberAccess& member : found.members) {
                if (QLineEdit* login = m_logins.value(member.layer); login && !login->isModified())
                    login->setText(member.login);
            }
        });
    }
}

void ServerDialog::showLink()
{
    const bool linked = linkedServer(m_session.project()).has_value();
    m_whileLinked->setVisible(linked);
    m_apply->setText(linked ? tr("Apply") : m_session.isPacket() ? tr("Connect") : tr("Publish"));
}

void ServerDialog::apply(bool whole)
{
    const QString connection = m_preferences.withKnownPassword(m_form->connection());
    const bool isNew = linkedServer(m_session.project()) != withoutSecrets(connection);
    QMap<QByteArray, QString> logins;
    for (auto login = m_logins.begin(); login != m_logins.end(); ++login) {
        // A role that was only shown may not be meant for every round, unless the server is another one.
        if ((*login)->isModified() || (isNew && !(*login)->text().isEmpty()))
            logins[login.key()] = (*login)->text().trimmed();
    }
    const auto work = [=](Project& project, Progress& progress) {
        const auto synced = isNew || whole ? publishToServer(project, connection, progress)
                                           : syncOnce(project, connection, false, progress);
        grantRoles(connection, logins, progress);
        return synced.changes;
    };
    const auto resume = [=, this](const Changes& changes) {
        m_preferences.rememberServer(connection);
        m_session.announce(changes);
        emit linkChanged();
        showLink();
    };
    const auto succeeded = [=, this](const Changes& changes) {
        resume(changes);
        if (m_session.isPacket())
            return accept();
        m_form->report(tr("Published. Each annotator now chooses Team › Join a team, and gives this server with "
                          "their own role."),
                       "good");
    };
    emit linkChanging();
    LongTask::run(this, tr("Syncing…"), m_session.inBackground(work), succeeded, [=, this](const Error& error) {
        // It may have got part of the way.
        resume(m_session.project().everything());
        reportError(this, error);
    });
}

void ServerDialog::disconnectProject()
{
    ask(this, tr("Stop syncing this project? It keeps all that it has, and so does the server."),
        {{tr("Disconnect"), [this] {
              emit linkChanging();
              const auto resume = qScopeGuard([this] { emit linkChanged(); });
              m_session.announce(unlinkServer(m_session.project()));
              accept();
          }}});
}

} // namespace spanbench::ui
