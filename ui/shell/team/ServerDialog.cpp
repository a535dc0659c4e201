#include "ui/shell/team/ServerDialog.h"

#include "core/store/Catalog.h"
#include "core/team/Postgres.h"
#include "core/team/Sync.h"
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

namespace spanbench::ui {

ServerDialog::ServerDialog(QWidget* parent, Session& session, Preferences& preferences)
    : QDialog(parent), m_session(session), m_preferences(preferences),
      m_apply(defaultButton("connect", {}, this, [this] { apply(false); }))
{
    std::optional<ServerLink> link;
    auto* members = new QWidget;
    QFormLayout* roles = alignedForm(members);
    session.guard([&] {
        link = store::link(session.db());
        for (const Dataset& dataset : session.datasets()) {
            for (const Round& round : store::rounds(session.db(), dataset.id)) {
                roles->addRow(heading(tr("Roles in %1 · %2").arg(dataset.name, round.name)));
                for (const Member& member : round.members) {
                    auto* login = m_logins[store::layerUid(session.db(), member.layer)] = new QLineEdit;
                    login->setObjectName(u"role"_s + member.name);
                    login->setAccessibleName(member.name);
                    login->setPlaceholderText(tr("Their PostgreSQL role"));
                    roles->addRow(label(excerpt(member.name, 24)), login);
                }
            }
        }
    });
    m_form = new ConnectionForm(link ? link->connection : preferences.lastServer());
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

    if (const auto known = link ? preferences.knownServer(link->connection) : std::nullopt;
        known && !session.isPacket()) {
        const auto work = [connection = *known](Progress& progress) {
            Postgres server(connection, progress);
            return seats(server);
        };
        m_listing.start(work, [this](const Result<QList<Seat>>& found) {
            if (!found)
                return m_form->report(found.error(), "error");
            for (const Seat& seat : *found) {
                if (QLineEdit* login = m_logins.value(seat.layer); login && !login->isModified())
                    login->setText(seat.login);
            }
        });
    }
}

void ServerDialog::showLink()
{
    bool linked = false;
    m_session.guard([&] { linked = store::link(m_session.db()).has_value(); });
    m_whileLinked->setVisible(linked);
    m_apply->setText(linked ? tr("Apply") : m_session.isPacket() ? tr("Connect") : tr("Publish"));
}

void ServerDialog::apply(bool whole)
{
    const auto typed = attempt([this] { return m_form->connection(); });
    if (!typed)
        return m_form->report(typed.error(), "error");
    const QString connection = m_preferences.withKnownPassword(*typed);
    QMap<QByteArray, QString> logins;
    for (auto login = m_logins.begin(); login != m_logins.end(); ++login) {
        if ((*login)->isModified() || !(*login)->text().isEmpty())
            logins[login.key()] = (*login)->text().trimmed();
    }
    const auto work = [=](Database& db, Progress& progress) {
        Postgres server(connection, progress);
        if (const auto link = store::link(db); whole || !link || link->connection != withoutSecrets(connection))
            publishProject(db, connection, progress);
        else
            syncProject(db, server, progress);
        for (auto login = logins.begin(); login != logins.end(); ++login)
            assignSeat(server, login.key(), *login);
    };
    emit linkChanging();
    LongTask::run(this, tr("Syncing…"), m_session.withOwnConnection(work), [=, this](const auto& result) {
        m_preferences.rememberServer(connection);
        m_session.reloadAll();
        emit linkChanged();
        showLink();
        if (!result)
            m_form->report(result.error(), "error");
        else if (m_session.isPacket())
            accept();
        else
            m_form->report(tr("Published. Each annotator now chooses Team › Join a team, and gives this server with "
                              "their own role."),
                           "good");
    });
}

void ServerDialog::disconnectProject()
{
    ask(this, tr("Stop syncing this project? It keeps all that it has, and so does the server."),
        {{tr("Disconnect"), [this] {
              emit linkChanging();
              m_session.guard([this] { store::removeLink(m_session.db()); });
              emit linkChanged();
              accept();
          }}});
}

} // namespace spanbench::ui
