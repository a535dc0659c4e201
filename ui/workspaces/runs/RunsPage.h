#pragma once

#include "ui/shared/ProjectContext.h"
#include "ui/shared/Workspace.h"

namespace spanbench::ui {

class PromptsPage;
class RunList;
class Tabs;

/// The Runs workspace: the dataset's prompts with their errors, and the list of its runs.
class RunsPage : public Workspace {
    Q_OBJECT

public:
    explicit RunsPage(const ProjectContext& context);

    /// The selected run; 0 if there is none.
    LayerId layerInView() const override;
    bool showInPlace(const Edit& edit) override;
    void showErrorsOf(LayerId layer);
    void editTemplates();

private:
    Tabs* m_tabs;
    PromptsPage* m_prompts;
    RunList* m_list;
};

} // namespace spanbench::ui
