#include "ui/workspaces/runs/PromptActions.h"

#include "core/base/Suffixes.h"
#include "core/project/Prompting.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/runs/PromptFile.h"
#include "ui/session/RunController.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"

namespace spanbench::ui {

namespace {

void planThen(QWidget* parent, Session& session, const RunSettings& settings,
              const std::function<void(const PlannedRun&)>& planned)
{
    refuseForbiddenHost(session.project(), settings);
    const auto work = [settings, dataset = session.dataset().id](const Project& project, Progress& progress) {
        return planRun(project, dataset, settings, Templates(), progress);
    };
    runTask(parent, session, tr("Preparing the run…"), work, planned);
}

void startPlan(QWidget* parent, const ProjectContext& context, const RunPlan& plan)
{
    const auto work = [plan](Project& project, Progress&) {
        // Another version may send the same requests. This one then gets a run of its own, from the stored replies.
        const std::optional<Run> same = runToResume(project, plan);
        const bool isOwn = same && same->plan.settings.prompt.title() == plan.settings.prompt.title();
        return prepareRuns(project, {{.plan = plan, .resumed = isOwn ? same->layer.id : 0, .namedByVersion = true}});
    };
    runTask(parent, context.session, tr("Preparing the run…"), work,
            [&runs = context.runs](const QList<LayerId>& layers) { runs.resume(layers.first()); });
}

} // namespace

void runPrompt(QWidget* parent, const ProjectContext& context, const RunSettings& settings)
{
    planThen(parent, context.session, settings,
             [=](const PlannedRun& planned) { startPlan(parent, context, planned.plan); });
}

void scoreOnTest(QWidget* parent, const ProjectContext& context, RunSettings settings)
{
    settings.split = testSplit;
    settings.sample = 0;
    settings.mayHoldOutExamples = false;
    planThen(parent, context.session, settings, [=](const PlannedRun& planned) {
        const RunPlan plan = planned.plan;
        const QString question =
            tr("Score %1 on the %2 of test? %3\n\nEach look at test that changes what you do next makes its score less "
               "of a test. Looks so far: %4.")
                .arg(settings.prompt.title(), countedDocuments(std::ssize(plan.documents)), planned.estimate.text(),
                     QString::number(countTestLooks(context.session.project(), plan.dataset)));
        ask(parent, question, {{tr("Score on test"), [=] { startPlan(parent, context, plan); }}});
    });
}

void offerDevSplit(QWidget* parent, const ProjectContext& context, const std::function<void()>& then)
{
    Session& session = context.session;
    const auto work = [dataset = session.dataset().id](Project& project, Progress& progress) {
        return makeDevSplit(project, dataset, progress);
    };
    ask(parent,
        tr("Prompts are tried on a dev split, so that test stays unseen, and this dataset has none. A dataset without "
           "splits is divided into train, dev and test; "
           "otherwise dev is taken from train. Undo takes it back."),
        {{tr("Make a dev split"),
          [=, &session] { runTask(parent, session, tr("Splitting the dataset…"), work, then); }}});
}

void saveAsPromptFile(QWidget* parent, const ProjectContext& context, const RunSettings& settings)
{
    saveAs(parent, settings.prompt.title(), u"json"_s, [settings, &session = context.session](const QString& path) {
        session.project().refuseOwnFile(path);
        refuseMisleadingName(path, {u"json"_s});
        writePromptFile(path, settings);
        session.report(tr("Wrote %1").arg(path));
    });
}

void openPromptFile(QWidget* parent, const ProjectContext& context,
                    const std::function<void(const RunSettings&)>& opened)
{
    chooseFiles(parent, context.preferences, tr("Open a prompt"), FileKind::Anything,
                [opened](const QStringList& paths) {
                    RunSettings settings = readPromptFile(paths.first()).appliedTo({});
                    // Its definitions are its own, and must not give way to the ontology's at the next run.
                    if (!settings.prompt.wording.empty())
                        settings.prompt.wording["edited"] = true;
                    opened(settings);
                });
}

} // namespace spanbench::ui
