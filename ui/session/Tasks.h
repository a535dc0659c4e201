#pragma once

#include "ui/session/Session.h"
#include "ui/widgets/LongTask.h"

namespace spanbench::ui {

/// Runs `work(project, progress)` while the user waits. What it changed is announced; then `done` gets its value, if
/// it has one.
template <class Work, class Done>
void runTask(QWidget* parent, Session& session, const QString& title, Work work, Done done)
{
    LongTask::run(parent, title, session.inBackground(std::move(work)), [&session, done](auto... result) {
        if constexpr (sizeof...(result) == 0 || !requires { session.announce(result...); }) {
            done(std::move(result)...);
        } else if constexpr ((std::is_same_v<decltype(result), Changes> && ...)) {
            session.announce(result...);
            done();
        } else {
            done(session.announce(std::move(result)...));
        }
    });
}

template <class Work>
void runTask(QWidget* parent, Session& session, const QString& title, Work work)
{
    runTask(parent, session, title, std::move(work), [] {});
}

} // namespace spanbench::ui
