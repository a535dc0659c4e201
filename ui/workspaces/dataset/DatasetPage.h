#pragma once

#include "ui/shared/Workspace.h"

namespace spanbench::ui {

class LayerTable;
class Tabs;

/// The Dataset workspace: the layers, the ontology and the statistics.
class DatasetPage : public Workspace {
    Q_OBJECT

public:
    explicit DatasetPage(const ProjectContext& context);

    LayerId layerInView() const override;
    /// Turns to where an edit of the ontology or of the splits can be seen.
    void reveal(const Edit& edit);

private:
    LayerTable* m_layers;
    Tabs* m_tabs;
};

} // namespace spanbench::ui
