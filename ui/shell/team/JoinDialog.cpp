#include "ui/shell/team/JoinDialog.h"

#include "core/base/Files.h"
#include "core/model/ProjectSuffix.h"
#include "core/project/Project.h"
#include "core/project/Syncing.h"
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
      m_rounds(named(comboBox(), "round", tr("Dataset")))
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
    m_form->showErrorsOf(this);
}

void JoinDialog::findRounds()
{
    const QString connection = m_preferences.withKnownPassword(m_form->connection());
    const auto work = [connection](Progress& progress) { return listServerMembers(connection, progress); };
    LongTask::run(this, tr("Connecting…"), work, [this, connection](const ServerMembers& found) {
        if (found.members.isEmpty())
            throw Error(Error::Refused, tr("This role is in no round. Ask the judge to add it."));
        QMap<QString, MemberAccess> choices;
        // The first round stands for all, since the project takes in the later ones.
        for (auto member = found.members.rbegin(); member != found.members.rend(); ++member)
            choices[found.isJudge ? member->dataset : member->dataset + u" · "_s + member->person] = *member;
        if (choices.size() == 1 || choices.contains(m_rounds->currentText()))
            return join(connection, choices.value(m_rounds->currentText(), choices.first()), found.isJudge);
        m_rounds->clear();
        m_rounds->addItems(choices.keys());
        m_rounds->show();
        m_rounds->setFocus();
        m_form->report(tr("Choose what to work on."));
    });
}

void JoinDialog::join(const QString& connection, const MemberAccess& member, bool judge)
{
    const QString name =
        judge ? member.dataset : QStringList{member.dataset, member.round, member.annotator}.join(u'.');
    const QString path = u"%1/%2.%3%4"_s.arg(Preferences::projectsFolder(), fileNameFrom(name),
                                             QLatin1StringView(member.layer.right(6).toHex()), projectSuffix);
    const auto work = [=](Progress& progress) {
        QDir().mkpath(Preferences::projectsFolder());
        // Joining again leads to the same project, with whatever still waits in it.
        if (!QFileInfo::exists(path))
            return joinServer(path, connection, member.layer, progress);
        Project project = Project::open(path);
        std::ignore = reconnect(project, connection);
    };
    LongTask::run(this, tr("Fetching your documents…"), work, [=, this] {
        m_preferences.rememberServer(connection);
        emit joined(path);
        accept();
    });
}

} // namespace spanbench::ui
