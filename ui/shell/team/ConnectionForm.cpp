#include "ui/shell/team/ConnectionForm.h"

#include "core/base/Error.h"
#include "core/team/server/Postgres.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QLineEdit>
#include <Qt>

namespace spanbench::ui {

ConnectionForm::ConnectionForm(const QString& connection)
    : m_server(named(new QLineEdit(connection), "server")), m_password(named(new QLineEdit, "password")),
      m_result(named(paragraph(), "serverResult"))
{
    m_server->setPlaceholderText(u"postgresql://user@host/database"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("Kept until you quit. Or use ~/.pgpass or PGPASSWORD"));
    QFormLayout* form = alignedForm(this);
    addField(form, tr("&Server"), m_server);
    addField(form, tr("&Password"), m_password);
    form->addRow(m_result);
    m_result->setMinimumHeight(fontMetrics().height() * 3);
    m_result->setAlignment(Qt::AlignTop);
    setMinimumWidth(fontMetrics().height() * 32);
    setFocusProxy(m_server);
}

QString ConnectionForm::connection() const
{
    if (m_server->text().trimmed().isEmpty())
        throw Error(Error::BadInput, tr("Give the server's connection string."));
    return withPassword(m_server->text(), m_password->text());
}

void ConnectionForm::showErrorsOf(QObject* dialog)
{
    showErrorsIn(m_result, dialog);
}

void ConnectionForm::report(const QString& text, const char* role)
{
    m_result->setText(text);
    setRole(m_result, role);
}

} // namespace spanbench::ui
