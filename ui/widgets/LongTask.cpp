#include "ui/widgets/LongTask.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QApplication>
#include <QProgressBar>

namespace spanbench::ui {

LongTask::LongTask(QWidget* parent, const QString& title) : QDialog(parent), m_bar(new QProgressBar)
{
    constexpr int steps = 1000;
    setWindowTitle(u"Spanbench"_s);
    setMinimumWidth(420);
    m_bar->setRange(0, steps);
    m_bar->setTextVisible(false);
    QPushButton* cancel = named(button(tr("Cancel"), this, [this] { reject(); }), "cancelTask");
    setLayout(column({paragraph(title), m_bar, row({nullptr, cancel})}, 14, {20, 18, 20, 14}));

    qApp->installEventFilter(this);
    on(&m_timer, &QTimer::timeout, this, [this] {
        m_bar->setValue(int(m_job.fraction() * steps));
        m_timer.setInterval(50);
        if (!isVisible()) {
            qApp->removeEventFilter(this);
            open();
        }
    });
    m_timer.start(250);
}

void LongTask::reject()
{
    m_job.cancel();
}

void LongTask::finish()
{
    qApp->removeEventFilter(this);
    m_timer.stop();
    hide();
    deleteLater();
}

void LongTask::fail(const Error& error, const Job::Failed& failed)
{
    finish();
    if (failed)
        failed(error);
    else
        reportError(this, error);
}

bool LongTask::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    return type == QEvent::KeyPress || type == QEvent::Shortcut || type == QEvent::MouseButtonPress ||
           type == QEvent::MouseButtonDblClick || type == QEvent::Drop;
}

} // namespace spanbench::ui
