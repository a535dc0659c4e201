#include "ui/shell/Workspaces.h"
#include "ui/workspaces/analysis/AnalysisPage.h"
#include "ui/workspaces/annotate/AnnotatePage.h"
#include "ui/workspaces/compare/ComparePage.h"
#include "ui/workspaces/dataset/DatasetPage.h"
#include "ui/workspaces/runs/RunsPage.h"
#include "ui/workspaces/spans/SpansPage.h"

#include "ui/workspaces/adjudicate/AdjudicatePage.h"

namespace spanbench::ui {

namespace {

template <class Page>
Workspace* makeWorkspace(const ProjectContext& context)
{
    return new Page(context);
}

} // namespace

const std::vector<WorkspaceEntry>& workspaces()
{
    static const std::vector<WorkspaceEntry> table = {
        {"view.dataset", makeWorkspace<DatasetPage>},   {"view.annotate", makeWorkspace<AnnotatePage>, true},
        {"view.compare", makeWorkspace<ComparePage>},   {"view.adjudicate", makeWorkspace<AdjudicatePage>},
        {"view.runs", makeWorkspace<RunsPage>},         {"view.analysis", makeWorkspace<AnalysisPage>},
        {"view.spans", makeWorkspace<SpansPage>, true},
    };
    return table;
}

} // namespace spanbench::ui
