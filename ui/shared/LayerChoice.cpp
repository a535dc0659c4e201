#include "ui/shared/LayerChoice.h"

#include "ui/session/Session.h"

namespace spanbench::ui {

void listLayers(QComboBox& box, const Session& session, LayerId suggested)
{
    box.clear();
    std::tuple<bool, bool, bool, bool> bestRank;
    for (const Layer& layer : session.layers()) {
        const bool empty = session.project().isEmpty(layer.id);
        box.addItem(empty ? tr("%1 (empty)").arg(layer.name) : layer.name, layer.id);
        const std::tuple rank(!empty, layer.id == suggested, layer.role == Role::Gold, layer.role != Role::Model);
        if (rank >= bestRank) {
            bestRank = rank;
            box.setCurrentIndex(box.count() - 1);
        }
    }
}

} // namespace spanbench::ui
