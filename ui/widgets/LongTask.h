#pragma once

#include "ui/foundation/Job.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;

namespace spanbench::ui {

/// Work that the user waits for, with progress and Cancel. The window takes no input meanwhile; the dialog itself
/// appears only if the work takes more than a moment.
class LongTask : public QDialog {
    Q_OBJECT
public:
    /// As Job::start(). `done` is not called if `parent` has gone.
    template <class Work, class Done>
    static void run(QWidget* parent, const QString& title, Work work, Done done, const Job::Failed& failed = {})
    {
        auto* task = new LongTask(parent, title);
        const auto succeeded = [task, done](auto&&... value) {
            task->finish();
            done(std::forward<decltype(value)>(value)...);
        };
        task->m_job.start(std::move(work), succeeded,
                          [task, failed](const Error& error) { task->fail(error, failed); });
    }

    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LongTask(QWidget* parent, const QString& title);
    void finish();
    void fail(const Error& error, const Job::Failed& failed);

    Job m_job{this};
    QTimer m_timer;
    QProgressBar* m_bar;
};

} // namespace spanbench::ui
