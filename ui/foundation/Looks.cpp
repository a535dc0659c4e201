#include "ui/foundation/Looks.h"

#include "ui/foundation/Dispatch.h"

namespace spanbench::ui {

Looks& Looks::instance()
{
    static Looks looks;
    return looks;
}

void Looks::announceChange()
{
    emit instance().changed();
}

void Looks::whenChanged(QObject* context, const std::function<void()>& update)
{
    on(&instance(), &Looks::changed, context, update);
}

void Looks::follow(QObject* context, const std::function<void()>& update)
{
    whenChanged(context, update);
    update();
}

} // namespace spanbench::ui
