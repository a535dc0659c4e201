#pragma once

#include "core/base/Error.h"

#include <QObject>
#include <QPointer>
#include <Qt>

#include <functional>

namespace spanbench::ui {

// An exception must not pass through Qt's event loop. So all that the loop starts (an action, a signal, the end of a
// job) goes through dispatch(), and the code behind it just throws.

/// Lets `owner` show the errors that arise in it or in its children. `show` gives false to leave one to the parents.
void showErrorsWith(QObject* owner, const std::function<bool(const Error&)>& show);
/// Offers it to `origin`, and then to each parent in turn.
void reportError(const QObject* origin, const Error& error);

template <class Work>
void dispatch(const QObject* origin, const Work& work)
{
    // The work may delete its origin.
    const QPointer<const QObject> stillThere(origin);
    try {
        work();
    } catch (const std::exception&) {
        reportError(stillThere, Error::current());
    }
}

/// From any thread: dispatches `work` on the context's thread later, unless the context has gone by then.
void post(QObject* context, const std::function<void()>& work);

/// Like a slot, it takes as many of a signal's arguments as it has use for.
template <class Context, class Slot>
struct DispatchedSlot {
    Context* context;
    Slot slot;

    template <class... Arguments>
    requires(!std::is_member_pointer_v<Slot> && std::is_invocable_v<const Slot&, Arguments...>) void
    operator()(Arguments&&... arguments) const
    {
        dispatch(context, [&] { slot(arguments...); });
    }

    template <class... Arguments>
    requires(std::is_member_pointer_v<Slot>&& std::is_invocable_v<Slot, Context*, Arguments...>) void
    operator()(Arguments&&... arguments) const
    {
        dispatch(context, [&] { (context->*slot)(arguments...); });
    }
};

/// QObject::connect(), with the slot dispatched.
template <class Sender, class Signal, class Context, class Slot>
void on(const Sender* sender, Signal signal, Context* context, Slot slot, Qt::ConnectionType type = Qt::AutoConnection)
{
    QObject::connect(sender, signal, context, DispatchedSlot<Context, Slot>{context, std::move(slot)}, type);
}

} // namespace spanbench::ui
