#pragma once

#include "core/store/Edits.h"
#include "ui/session/Session.h"
#include "ui/widgets/LongTask.h"

#include <functional>

class QWidget;

namespace spanbench::ui {

class Session;

/// Runs `work(db, progress)` on a connection of its own while the user waits. `done` gets its value; a failure is
/// shown instead.
template <class Work, class Done>
void runTask(QWidget* parent, Session& session, const QString& title, Work work, Done done)
{
    LongTask::run(parent, title, session.withOwnConnection(std::move(work)), [&session, done](auto result) {
        if (result)
            done(std::move(*result));
        else if (result.error() == cancelledError().message())
            emit session.edited(result.error());
        else
            emit session.failed(result.error());
    });
}

/// For an edit that may reach over many documents: `plan(db, progress)` gives it.
template <class Plan>
void commitAsTask(
    QWidget* parent, Session& session, Plan plan, const std::function<void()>& done = [] {})
{
    const auto work = [plan](Database& db, Progress& progress) {
        Transaction transaction(db);
        Edit edit = plan(db, progress);
        store::commitEdit(db, edit, userName());
        transaction.commit();
        return edit;
    };
    runTask(parent, session, tr("Saving…"), work, [&session, done](const Edit& edit) {
        session.announce(edit, tr("Saved: %1").arg(edit.title));
        done();
    });
}

} // namespace spanbench::ui
