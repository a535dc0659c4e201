#pragma once

#include "ui/session/Session.h"
#include "ui/widgets/LongTask.h"

namespace spanbench::ui {

template <class Done, class... Value>
void finishTask(Session& /*session*/, const Done& done, Value... value)
{
    done(std::move(value)...);
}

template <class Done>
void finishTask(Session& session, const Done& done, const Changes& changes)
{
    session.announce(changes);
    done();
}

template <class Done, class Value>
void finishTask(Session& session, const Done& done, Written<Value> written)
{
    done(session.announce(std::move(written)));
}

/// Runs `work(project, progress)` while the user waits. What it changed is announced; then `done` gets its value, if
/// it has one.
template <class Work, class Done>
void runTask(QWidget* parent, Session& session, const QString& title, Work work, Done done)
{
    LongTask::run(parent, title, session.inBackground(std::move(work)),
                  [&session, done](auto... result) { finishTask(session, done, std::move(result)...); });
}

template <class Work>
void runTask(QWidget* parent, Session& session, const QString& title, Work work)
{
    runTask(parent, session, title, std::move(work), [] {});
}

} // namespace spanbench::ui
