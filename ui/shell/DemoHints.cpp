#include "ui/shell/DemoHints.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"

#include <QLabel>

namespace spanbench::ui {

DemoHints::DemoHints(const ProjectContext& context, const Tabs& workspaces)
    : m_actions(context.actions), m_workspaces(workspaces), m_text(named(paragraph(), "demoHint"))
{
    setRole(this, "info");
    setLayout(row({{m_text, 1}, button(m_actions["help.hints"], "link", tr("Hide the hints"))}, 8, {14, 1, 10, 1}));
    context.actions.handle("help.hints", this, [this] { setVisible(isHidden()); });
    const auto update = [this] { m_text->setText(hint()); };
    on(&workspaces, &Tabs::shown, this, update);
    Looks::follow(this, update);
}

QString DemoHints::hint() const
{
    const auto key = [this](const char* action) { return keyText(m_actions[action]); };
    const QString workspace = m_workspaces.currentAction();
    if (workspace == u"view.dataset")
        return tr("A layer is one source's spans. The texts here are invented and model-labelled. Press %1 for the "
                  "other dataset, or %2 to export a layer.")
            .arg(key("view.chooseDataset"), key("file.export"));
    if (workspace == u"view.annotate")
        return tr("In Trials, dashed spans are suggestions. %1 selects the next, %2 rejects it, a number relabels it, "
                  "and %3 accepts the rest.")
            .arg(key("go.nextSuggestion"), key("span.remove"), key("annotate.next"));
    if (workspace == u"view.compare")
        return tr("Gold is on the left, and a model's recorded spans are on the right. Press %1 for the next "
                  "difference, and %2 if the model is right: F1 follows.")
            .arg(key("go.nextDifference"), key("span.take"));
    if (workspace == u"view.adjudicate")
        return tr("Three simulated annotators disagree. Press the number of the right reading, or %1 for the suggested "
                  "one. %2 shows the whole campaign.")
            .arg(key("judge.keep"), key("judge.team"));
    if (workspace == u"view.runs")
        return tr("The replies are recorded. In Trials, choose a version to see what it fixed. In Myths (%1), “All "
                  "runs” shows the stages of the agents.")
            .arg(key("view.chooseDataset"));
    if (workspace == u"view.analysis")
        return tr(
            "Click a bar or a row to list the errors behind it. “Two runs” tells whether one run is really better than "
            "another.");
    return tr("These are all the spans of one layer. Press %1 for the strings that are labelled in more than one way.")
        .arg(key("spans.mixed"));
}

} // namespace spanbench::ui
