#include "ui/shell/PaneSizes.h"

#include <QSplitter>
#include <Qt>

namespace spanbench::ui {

void savePaneSizes(const QWidget& workspace, const QString& id, Json& place)
{
    if (!member(place, "panes").is_object())
        place["panes"] = Json::object();
    Json& saved = place["panes"][id.toStdString()];
    const QList<QSplitter*> splitters = workspace.findChildren<QSplitter*>();
    if (!saved.is_array() || std::ssize(saved) != splitters.size())
        saved = Json(size_t(splitters.size()), nullptr);
    for (int i = 0; i < splitters.size(); ++i) {
        // One that was never shown has no sizes worth keeping.
        if (splitters[i]->testAttribute(Qt::WA_PendingResizeEvent))
            continue;
        const QList<int> sizes = splitters[i]->sizes();
        saved[i] = sizes.contains(0) ? Json() : Json(std::vector(sizes.begin(), sizes.end()));
    }
}

void restorePaneSizes(const QWidget& workspace, const QString& id, const Json& place)
{
    const QList<QSplitter*> splitters = workspace.findChildren<QSplitter*>();
    const Json& saved = member(member(place, "panes"), qPrintable(id));
    for (int i = 0; i < splitters.size() && saved.is_array() && std::ssize(saved) == splitters.size(); ++i) {
        QList<int> sizes;
        for (const Json& size : saved[i])
            sizes << int(integerOf(size));
        if (sizes.size() == splitters[i]->count())
            splitters[i]->setSizes(sizes);
    }
}

Json withSizesByWorkspace(Json place)
{
    if (!place.is_object())
        return Json::object();
    const Json old = member(place, "splitters");
    place.erase("splitters");
    // The order in which that release applied them: six of Analysis, Adjudicate's, Annotate's, and two of Compare.
    // A packet's window had only Annotate's.
    if (old.is_array() && old.size() == 10)
        place["panes"] = {{"view.analysis", Json(old.begin(), old.begin() + 6)},
                          {"view.adjudicate", Json::array({old[6]})},
                          {"view.annotate", Json::array({old[7]})},
                          {"view.compare", Json::array({old[8], old[9]})}};
    else if (old.is_array() && old.size() == 1)
        place["panes"]["view.annotate"] = old;
    return place;
}

} // namespace spanbench::ui
