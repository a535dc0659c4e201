#include "ui/shell/team/JoinDialog.h"

#include "core/base/Files.h"
#include "core/store/ProjectFile.h"
#include "core/team/Postgres.h"
#include "core/team/ServerSchema.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/team/ConnectionForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/Styling.h"

#include <QDir>
#include <QFileInfo>

namespace spanbench::ui {

JoinDialog::JoinDialog(QWidget* parent, Preferences& preferences)
    : QDialog(parent), m_preferences(preferences), m_form(new ConnectionForm(preferences.lastServer())),
      m_rounds(named(comboBox(), "round", tr("Round")))
{
    m_rounds->hide();
    setLayout(
        column({paragraph(tr("Give the server that your judge named, with your own role as the user. Your documents "
                             "come to this machine, so you can work offline."),
                          "muted"),
                m_form, m_rounds,
                row({nullptr, cancelButton(this), defaultButton("join", tr("Join"), this, [this] { findRounds(); })})},
               10, dialogMargins));
    m_form->setFocus();
}

void JoinDialog::findRounds()
{
    const auto connection = attempt([this] { return m_preferences.withKnownPassword(m_form->connection()); });
    if (!connection)
        return m_form->report(connection.error(), "error");
    const auto work = [connection = *connection](Progress& progress) {
        Postgres server(connection, progress);
        return std::pair(seats(server), checkServer(server));
    };
    LongTask::run(this, tr("Connecting…"), work, [this, connection = *connection](const auto& found) {
        if (!found || found->first.isEmpty())
            return m_form->report(found ? tr("This role is in no round. Ask the judge to add it.") : found.error(),
                                  "error");
        QMap<QString, Seat> choices;
        for (const Seat& seat : found->first)
            choices[found->second ? seat.dataset : seat.dataset + u" · "_s + seat.round] = seat;
        if (choices.size() == 1 || choices.contains(m_rounds->currentText()))
            return join(connection, choices.value(m_rounds->currentText(), choices.first()), found->second);
        m_rounds->clear();
        m_rounds->addItems(choices.keys());
        m_rounds->show();
        m_rounds->setFocus();
        m_form->report(tr("Choose what to work on."));
    });
}

void JoinDialog::join(const QString& connection, const Seat& seat, bool judge)
{
    const QString name = judge ? seat.dataset : QStringList{seat.dataset, seat.round, seat.annotator}.join(u'.');
    const QString path = u"%1/%2.%3%4"_s.arg(Preferences::projectsFolder(), fileNameFrom(name),
                                             QLatin1StringView(seat.layer.right(6).toHex()), store::projectSuffix);
    const auto work = [=](Progress& progress) {
        QDir().mkpath(Preferences::projectsFolder());
        // Joining again leads to the same project, with whatever still waits in it.
        if (QFileInfo::exists(path))
            store::setLink(*store::openProject(path), connection);
        else
            joinTeam(path, connection, seat.layer, progress);
    };
    LongTask::run(this, tr("Fetching your documents…"), work, [=, this](const auto& result) {
        if (!result)
            return m_form->report(result.error(), "error");
        m_preferences.rememberServer(connection);
        emit joined(path);
        accept();
    });
}

} // namespace spanbench::ui
