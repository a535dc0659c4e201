#include "ui/workspaces/runs/RunsPage.h"

#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/runs/PromptsPage.h"
#include "ui/workspaces/runs/RunList.h"

namespace spanbench::ui {

RunsPage::RunsPage(const ProjectContext& context)
    : m_tabs(new Tabs(context.actions, "subtab")), m_prompts(new PromptsPage(context)), m_list(new RunList(context))
{
    m_tabs->add("runs.prompts", m_prompts);
    m_tabs->add("runs.list", m_list);
    setLayout(column({m_tabs}, 0));
    setFocusProxy(m_tabs);
    m_tabs->showPage(m_prompts);
}

LayerId RunsPage::layerInView() const
{
    return m_tabs->current() == m_list ? m_list->layerInView() : m_prompts->layerInView();
}

bool RunsPage::showInPlace(const Edit& edit)
{
    // The errors follow a correction of gold, and the scores a change of the splits.
    return m_tabs->current() == m_prompts && (!edit.changes.empty() || edit.splits);
}

void RunsPage::showErrorsOf(LayerId layer)
{
    m_tabs->showPage(m_prompts);
    m_prompts->showErrorsOf(layer);
}

void RunsPage::editTemplates()
{
    m_tabs->showPage(m_prompts);
    m_prompts->editTemplates();
}

} // namespace spanbench::ui
