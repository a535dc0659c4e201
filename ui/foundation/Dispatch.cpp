#include "ui/foundation/Dispatch.h"

#include "core/base/Log.h"

#include <QApplication>
#include <QObjectList>
#include <QWidget>

namespace spanbench::ui {

namespace {

class ErrorDisplay : public QObject {
public:
    ErrorDisplay(QObject* owner, std::function<bool(const Error&)> handler) : QObject(owner), show(std::move(handler))
    {
    }

    std::function<bool(const Error&)> show;
};

bool offerError(const QObject* owner, const Error& error)
{
    return std::ranges::any_of(QObjectList(owner->children()), [&](const QObject* child) {
        const auto* display = dynamic_cast<const ErrorDisplay*>(child);
        return display && display->show(error);
    });
}

} // namespace

void showErrorsWith(QObject* owner, const std::function<bool(const Error&)>& show)
{
    new ErrorDisplay(owner, show);
}

void reportError(const QObject* origin, const Error& error)
{
    qCDebug(windowLog) << "error of kind" << error.kindName() << "in"
                       << (origin ? origin->metaObject()->className() : "an object that has gone");
    for (const QObject* owner = origin; owner; owner = owner->parent()) {
        if (offerError(owner, error))
            return;
    }
    // The origin has gone, or is still being built.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (!window->parent() && offerError(window, error))
            return;
    }
    qCWarning(windowLog) << "no window could show an error of kind" << error.kindName();
}

void post(QObject* context, const std::function<void()>& work)
{
    QMetaObject::invokeMethod(
        context, [context, work] { dispatch(context, work); }, Qt::QueuedConnection);
}

} // namespace spanbench::ui
