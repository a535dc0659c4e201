#include "ui/workspaces/runs/PromptsPage.h"

#include "core/project/Prompting.h"
#include "core/project/Running.h"
#include "core/runs/RunMethods.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
#include "ui/session/Tasks.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/runs/TemplateDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/runs/ErrorsLeftView.h"
#include "ui/workspaces/runs/ImprovementPanel.h"
#include "ui/workspaces/runs/PromptActions.h"
#include "ui/workspaces/runs/PromptDialogs.h"
#include "ui/workspaces/runs/PromptView.h"
#include "ui/workspaces/runs/ResultList.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace spanbench::ui {

namespace {

Interval scaleOf(const QList<ResultList::Row>& rows)
{
    Interval scale{1, 0};
    for (const ResultList::Row& row : rows) {
        if (const auto& interval = row.result.interval)
            scale = {std::min(scale.low, interval->low), std::max(scale.high, interval->high)};
    }
    return {scale.low - 0.02, scale.high + 0.02};
}

QString describeLooks(const PromptOverview& overview)
{
    constexpr qsizetype mostNamed = 3;
    if (overview.testLooks.isEmpty())
        return overview.hasTest ? tr("Not looked at yet.") : tr("The dataset has no test split.");
    QStringList lines{tr("Looks so far: %1.").arg(overview.testLooks.size())};
    for (const LayerResult& look : overview.testLooks.last(std::min(mostNamed, overview.testLooks.size())))
        lines << u"%1: %2"_s.arg(excerpt(look.name, 30),
                                 look.layer == 0 ? tr("removed") : percentWithin(look.f1, look.interval));
    return lines.join(u'\n');
}

QString describeModel(const RunSettings& settings)
{
    QStringList parts{modelTitleOf(settings)};
    if (!settings.model.reasoning.isEmpty())
        parts << tr("reasoning %1").arg(settings.model.reasoning);
    if (settings.samples > 1)
        parts << tr("samples: %1").arg(settings.samples);
    return parts.join(u" · "_s);
}

} // namespace

PromptsPage::PromptsPage(const ProjectContext& context)
    : m_context(context), m_session(context.session), m_scope(named(heading({}), "promptScope")),
      m_versions(new ResultList("promptVersions", tr("Versions"))), m_looks(named(paragraph({}, "muted"), "testLooks")),
      m_othersTitle(heading(tr("Other runs"))), m_others(new ResultList("otherRuns", tr("Other runs"))),
      m_title(named(new ElidedLabel, "promptTitle")),
      m_earlier(named(comboBox({}, "quiet"), "earlierVersion", tr("The version to set it against"))),
      m_lines(new PromptView), m_takeWording(named(button(
                                                       tr("The ontology is worded otherwise. Take its wording"), this,
                                                       [this] {
                                                           RunSettings settings = inHand();
                                                           settings.prompt.wording = Json::object();
                                                           save(settings);
                                                       },
                                                       "link"),
                                                   "takeWording")),
      m_rule(named(new QLineEdit, "newRule", tr("A new rule"))),
      m_estimate(named(paragraph({}, "muted"), "promptEstimate")), m_improvement(new ImprovementPanel(context)),
      m_errors(new ErrorsLeftView(context.actions))
{
    auto* splitter = new QSplitter;
    for (QWidget* part : std::initializer_list<QWidget*>{buildVersions(), buildPrompt(), m_errors})
        splitter->addWidget(part);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2700, 4500, 5600});
    setLayout(column({splitter}, 0));
    setFocusProxy(m_versions);
    handleActions();

    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    on(&m_soon, &QTimer::timeout, this, &PromptsPage::reload);
    m_session.whenCatalogChanges(this, Session::AllTopics, [this] { reloadSoon(); });
    m_session.whenChanged(this, [this](const Changes& changes) {
        if (changes.prompts || changes.touchesAnySpans() || !changes.runs.isEmpty())
            reloadSoon();
    });
    on(m_versions, &QListWidget::currentRowChanged, this, [this](int row) {
        m_version = m_overview.versions.value(row).prompt.id;
        m_against = m_otherRun = 0;
        showOverview();
    });
    on(m_versions, &QListWidget::itemClicked, this, [this] { showErrorsOf(0); });
    on(m_others, &QListWidget::currentRowChanged, this,
       [this](int row) { showErrorsOf(m_overview.others.value(row).layer); });
    on(m_earlier, &QComboBox::activated, this, [this] {
        m_against = m_earlier->currentData().toInt();
        showOverview();
    });
    on(m_rule, &QLineEdit::returnPressed, this, &PromptsPage::saveTypedRule);
    on(m_errors, &ErrorsLeftView::errorOpened, this, [this] {
        const ErrorCase& error = m_errors->error();
        m_context.navigator.comparePlace({m_overview.gold, layerInView()},
                                         {error.place.document, error.place.range,
                                          error.reference.empty() ? noLabel : error.reference.front().label});
    });
    on(m_errors, &ErrorsLeftView::changeOpened, this, [this] {
        m_context.navigator.analyseTwoRuns({.reference = m_overview.gold,
                                            .prediction = layerInView(),
                                            .second = earlierRun(),
                                            .split = m_overview.devSplit});
    });
}

QWidget* PromptsPage::buildVersions()
{
    const QMargins inset(8, 0, 8, 0);
    return frame(column(
        {row({m_scope}, 0, inset),
         {m_versions, 3},
         column({heading(tr("Test")), m_looks, row({button(m_context.actions["prompt.test"]), nullptr})}, 4, inset),
         row({m_othersTitle}, 0, {8, 8, 8, 0}),
         {m_others, 2}},
        6, {8, 14, 6, 10}));
}

QWidget* PromptsPage::buildPrompt()
{
    const Actions& actions = m_context.actions;
    scaleFont(m_title, 1.1, QFont::DemiBold);
    m_earlier->setMaximumWidth(170);
    QPushButton* more = named(button(
                                  tr("More"), this, [] {}, "link"),
                              "promptMenu");
    auto* menu = new QMenu(more);
    const auto offer = [&](const QString& text, const std::function<void()>& work) {
        on(menu->addAction(text), &QAction::triggered, this, work);
    };
    offer(tr("Edit the &templates…"), [this] { editTemplates(); });
    offer(tr("&Save as a file…"), [this] { saveAsPromptFile(this, m_context, inHand()); });
    offer(tr("&Open a prompt file…"),
          [this] { openPromptFile(this, m_context, [this](const RunSettings& settings) { save(settings); }); });
    more->setMenu(menu);
    QPushButton* setUp =
        named(button(
                  tr("Method, model, exact prompt…"), this, [this] { m_context.navigator.setUpRun(inHand()); }, "link"),
              "promptSetUp");
    return frame(column({row({{m_title, 1}, m_earlier}),
                         {m_lines, 1},
                         m_takeWording,
                         m_rule,
                         row({button(actions["prompt.edit"], "link", tr("Edit…")), setUp, more, nullptr}, 0),
                         row({button(actions["prompt.try"], "primary"), button(actions["prompt.improve"]), nullptr}),
                         m_estimate,
                         m_improvement},
                        6, {12, 10, 12, 10}));
}

void PromptsPage::handleActions()
{
    const auto addRule = [this] {
        if (const QString group = m_errors->groupTitle(); !group.isEmpty())
            m_rule->setPlaceholderText(tr("A rule against: %1").arg(group));
        m_rule->setFocus();
    };
    const auto improve = [this](const RunSettings& settings) {
        const auto work = [settings, dataset = m_dataset](const Project& project, Progress& progress) {
            return planRun(project, dataset, settings, Templates(), progress).plan.settings;
        };
        runTask(this, m_session, tr("Preparing the run…"), work, [this](const RunSettings& planned) {
            const auto& earlier = m_overview.improvement;
            m_improvement->offer(Improvement::startingFrom(planned, earlier ? earlier->teacher : planned.model,
                                                           earlier ? earlier->tries : Improvement().tries));
        });
    };
    const auto test = [this](const RunSettings& settings) { scoreOnTest(this, m_context, settings); };
    const auto tryOnDev = [this](const RunSettings& settings) { runPrompt(this, m_context, settings); };
    m_context.actions.handleAll(
        this, this,
        {{"prompt.addRule", addRule},
         {"prompt.pin",
          [this] {
              save(withPinnedExample(m_session.project(), inHand(), m_overview.gold, m_errors->error().place.document));
          }},
         {"prompt.goldIsWrong",
          [this] {
              m_session.announce(takeFromModel(m_session.project(), m_overview.gold, layerInView(), m_errors->error()));
          }},
         {"prompt.edit", [this] { edit(); }},
         {"prompt.try", [=, this] { whenReadyToRun(tryOnDev); }},
         {"prompt.improve", [=, this] { whenReadyToRun(improve); }},
         {"prompt.test", [=, this] { whenReadyToRun(test); }}});
}

void PromptsPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void PromptsPage::reloadSoon()
{
    if (isVisible() && !m_soon.isActive())
        m_soon.start();
}

void PromptsPage::reload()
{
    if (std::exchange(m_dataset, m_session.dataset().id) != m_dataset) {
        m_loading.abandon();
        // The versions are there at once, so that no key acts on another dataset's prompt.
        m_overview = {};
        for (const PromptVersion& each : promptVersions(m_session.project(), m_dataset))
            m_overview.versions.prepend({each});
        m_version = m_overview.versions.value(0).prompt.id;
        m_against = m_otherRun = 0;
        showOverview();
    }
    // On a large dataset, starting over at every reply would never finish.
    if (m_loading.isRunning())
        return reloadSoon();
    const auto work = [dataset = m_dataset](const Project& project, Progress& progress) {
        return overviewPrompts(project, dataset, progress);
    };
    m_loading.start(m_session.inBackground(work), [this](PromptOverview overview) {
        const int latest = overview.versions.value(0).prompt.id;
        const bool isNew = version(latest) == nullptr;
        m_overview = std::move(overview);
        if (isNew || !version(m_version))
            m_version = latest;
        if (isNew && latest != 0)
            m_against = m_otherRun = 0;
        if (m_version == 0 && m_otherRun == 0)
            m_otherRun = m_overview.others.value(0).layer;
        showOverview();
    });
}

const PromptOverview::Version* PromptsPage::version(int id) const
{
    const auto found = std::ranges::find(m_overview.versions, id, [](const auto& each) { return each.prompt.id; });
    return found == m_overview.versions.end() ? nullptr : &*found;
}

LayerResult PromptsPage::resultInView() const
{
    if (const auto other = std::ranges::find(m_overview.others, m_otherRun, &LayerResult::layer);
        other != m_overview.others.end())
        return *other;
    const PromptOverview::Version* own = version(m_version);
    const PromptOverview::Version* earlier = version(m_earlier->currentData().toInt());
    // While a version waits to be tried, the user goes on working from the errors of the one before.
    return own && own->run.f1 ? own->run : earlier && earlier->run.f1 ? earlier->run : own ? own->run : LayerResult();
}

LayerId PromptsPage::earlierRun() const
{
    const PromptOverview::Version* own = version(m_version);
    const PromptOverview::Version* earlier = version(m_earlier->currentData().toInt());
    return own && earlier && own->run.layer == layerInView() && earlier->run.f1 ? earlier->run.layer : 0;
}

RunSettings PromptsPage::inHand() const
{
    RunSettings settings = withoutOwnPrompt(m_overview.inUse.value_or(m_context.preferences.lastRun()));
    if (const PromptOverview::Version* own = version(m_version))
        settings = own->prompt.appliedTo(settings);
    else
        settings.method = m_session.ontology().hasDefinitions() ? u"definitions"_s : u"zero-shot"_s;
    settings.split = m_overview.devSplit;
    settings.repeats = 1;
    settings.mayHoldOutExamples = true;
    return settings;
}

void PromptsPage::showOverview()
{
    const QList<PromptOverview::Version>& all = m_overview.versions;
    const bool oneName =
        std::ranges::all_of(all, [&](const auto& each) { return each.prompt.name == all.first().prompt.name; });
    QList<ResultList::Row> versions;
    for (const auto& [prompt, run, otherModel] : all)
        versions.append({oneName ? u"v%1"_s.arg(prompt.number) : prompt.title(),
                         otherModel.isEmpty() ? prompt.note : u"(%1) %2"_s.arg(otherModel, prompt.note), run});
    QList<ResultList::Row> others;
    for (const LayerResult& other : std::as_const(m_overview.others))
        others.append({{}, other.name, other});
    const Interval scale = scaleOf(versions + others);
    m_versions->setRows(versions, version(m_version) ? int(version(m_version) - all.data()) : -1, scale);
    const auto other = std::ranges::find(m_overview.others, m_otherRun, &LayerResult::layer);
    m_others->setRows(others, other == m_overview.others.end() ? -1 : int(other - m_overview.others.begin()), scale);
    m_others->setVisible(!others.isEmpty());
    m_othersTitle->setVisible(!others.isEmpty());
    m_scope->setText(m_overview.devSplit.isEmpty() ? tr("Versions")
                                                   : tr("Versions · F1 on %1").arg(m_overview.devSplit));
    m_looks->setText(describeLooks(m_overview));
    m_improvement->showStored(m_overview.improvement);
    showPrompt();
    showEstimate();
    showErrors();
}

void PromptsPage::showPrompt()
{
    const PromptOverview::Version* own = version(m_version);
    m_title->setText(own ? own->prompt.title() : tr("A new prompt"));
    if (!m_earlier->view()->isVisible()) {
        m_earlier->clear();
        m_earlier->addItem(tr("by itself"), -1);
        for (const PromptOverview::Version& each : std::as_const(m_overview.versions)) {
            if (!own || &each == own)
                continue;
            m_earlier->addItem(tr("against %1").arg(each.prompt.title()), each.prompt.id);
            const bool isParent = each.prompt.name == own->prompt.name && each.prompt.number == own->prompt.parent;
            if (m_against == 0 ? isParent : m_against == each.prompt.id)
                m_earlier->setCurrentIndex(m_earlier->count() - 1);
        }
    }
    m_earlier->setVisible(m_earlier->count() > 1);
    RunSettings settings = inHand();
    const Json today = PromptParts::wordingOf(m_session.ontology());
    if (settings.prompt.wording.empty())
        settings.prompt.wording = today;
    const PromptOverview::Version* earlier = version(m_earlier->currentData().toInt());
    m_lines->showLines(comparePrompts(earlier ? earlier->prompt.appliedTo(settings) : settings, settings));
    m_takeWording->setVisible(PromptParts::wordingOf(settings.prompt.worded(m_session.ontology())) != today);
    if (!m_rule->hasFocus())
        m_rule->setPlaceholderText(tr("Add a rule (%1)").arg(keyText(m_context.actions["prompt.addRule"])));
}

void PromptsPage::showEstimate()
{
    m_estimating.abandon();
    if (!m_overview.inUse || m_overview.devSplit.isEmpty())
        return m_estimate->setText(
            m_overview.inUse ? QString() : tr("No model is set up for this dataset yet. The first try asks for one."));
    const RunSettings settings = inHand();
    const auto work = [settings, dataset = m_dataset](const Project& project, Progress& progress) {
        return planRun(project, dataset, settings, Templates(), progress);
    };
    m_estimating.start(
        m_session.inBackground(work),
        [this, settings](const PlannedRun& planned) {
            m_estimate->setText(
                QStringList{describeModel(settings) + u'.', planned.estimate.text(), planned.plan.warnings.join(u' ')}
                    .join(u' '));
        },
        [this](const Error& error) { m_estimate->setText(error.message()); });
}

void PromptsPage::showErrors()
{
    const LayerResult result = resultInView();
    if (!result.f1) {
        m_grouping.abandon();
        leaveErrors();
        return m_errors->showAdvice(
            result.layer != 0 ? tr("Its errors show here once “%1” has finished with spans to score.").arg(result.name)
                              : tr("Try the prompt on dev (%1). Its errors then show here, the costliest first.")
                                    .arg(keyText(m_context.actions["prompt.try"])));
    }
    const AnalysisRequest request{
        .reference = m_overview.gold, .prediction = result.layer, .second = earlierRun(), .split = m_overview.devSplit};
    m_grouping.start(m_session.inBackground([request](const Project& project, Progress& progress) {
        return errorsLeft(project, request, progress);
    }),
                     [this, result](ErrorsLeft errors) {
                         if (errors.groups.empty())
                             leaveErrors();
                         m_errors->showErrors(std::move(errors), result);
                     });
}

void PromptsPage::leaveErrors()
{
    // Otherwise Qt hands the focus to the field for a rule, which would swallow the page's keys.
    if (m_errors->isAncestorOf(window()->focusWidget()))
        m_versions->setFocus();
}

void PromptsPage::showErrorsOf(LayerId layer)
{
    m_otherRun = layer;
    for (const PromptOverview::Version& each : std::as_const(m_overview.versions)) {
        if (layer != 0 && each.run.layer == layer)
            m_version = each.prompt.id;
    }
    showOverview();
}

void PromptsPage::save(const RunSettings& settings)
{
    const PromptVersion saved = m_session.announce(savePrompt(m_session.project(), m_dataset, settings));
    // The next key may come before the scores do, and a load under way lacks this version.
    m_loading.abandon();
    QList<PromptOverview::Version> versions;
    for (const PromptVersion& each : promptVersions(m_session.project(), m_dataset)) {
        versions.prepend(version(each.id) ? *version(each.id) : PromptOverview::Version());
        versions.first().prompt = each;
    }
    m_overview.versions = versions;
    m_version = saved.id;
    m_against = 0;
    showOverview();
}

void PromptsPage::saveTypedRule()
{
    const QString rule = m_rule->text().simplified();
    if (rule.isEmpty())
        return;
    RunSettings settings = inHand();
    settings.prompt.rules << rule;
    settings.prompt.rules.removeDuplicates();
    save(settings);
    m_rule->clear();
    (m_errors->groupTitle().isEmpty() ? static_cast<QWidget*>(m_versions) : m_errors)->setFocus();
}

void PromptsPage::edit()
{
    RunSettings settings = inHand();
    if (settings.prompt.name.isEmpty())
        settings.prompt.name = defaultPromptName;
    editPrompt(this, m_session.ontology(), settings.prompt, [this, settings](const PromptParts& edited) {
        edited.checkRules();
        m_session.announce(renamePrompt(m_session.project(), m_dataset, settings.prompt.name, edited.name));
        RunSettings changed = settings;
        changed.prompt = edited;
        save(changed);
    });
}

void PromptsPage::editTemplates()
{
    const RunSettings settings = inHand();
    auto* dialog = new TemplateDialog(this, settings.prompt.templates, methodOf(settings).mainTemplate());
    on(dialog, &TemplateDialog::edited, this, [this, settings](const QMap<QString, QString>& own) {
        RunSettings changed = settings;
        changed.prompt.templates = own;
        save(changed);
    });
    openDialog(dialog, tr("Prompt templates"));
}

void PromptsPage::whenReadyToRun(const std::function<void(const RunSettings&)>& work)
{
    saveTypedRule();
    const auto runOn = [=, this](const QString& dev) {
        RunSettings settings = inHand();
        settings.split = dev;
        m_otherRun = 0;
        if (m_overview.inUse)
            work(settings);
        else
            m_context.navigator.setUpRun(settings);
    };
    if (!m_overview.devSplit.isEmpty())
        return runOn(m_overview.devSplit);
    // The overview may be a moment behind.
    const auto findDev = [this](const std::function<void(const QString&)>& found) {
        const auto look = [dataset = m_dataset](const Project& project, Progress&) {
            return devSplitAmong(project.splitSizes(dataset).keys());
        };
        runTask(this, m_session, tr("Counting…"), look, found);
    };
    findDev([=, this](const QString& dev) {
        if (dev.isEmpty())
            offerDevSplit(this, m_context, [=] { findDev(runOn); });
        else
            runOn(dev);
    });
}

} // namespace spanbench::ui
