#include "ui/shell/runs/RunDialog.h"

#include "core/llm/Presets.h"
#include "core/project/ModelHosts.h"
#include "core/project/Prompting.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/agents/AgentSettings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/runs/BudgetForm.h"
#include "ui/shared/runs/RequestForm.h"
#include "ui/shared/runs/ServerForm.h"
#include "ui/shared/runs/TemplateDialog.h"
#include "ui/shell/runs/PromptForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace spanbench::ui {
namespace {

constexpr int largest = 99'999'999;
constexpr double noTemperature = -0.1;

QStringList methodTitles()
{
    QStringList titles;
    for (const RunMethod* method : runMethods())
        titles << method->title();
    return titles;
}

/// A baseline's model is none that a server could be asked for.
ModelSettings askedModel(const RunSettings& settings)
{
    return methodOf(settings).asksModel() ? settings.model : ModelSettings();
}

} // namespace

RunDialog::RunDialog(QWidget* parent, Session& session, Keys& keys, const RunSettings& last)
    : QDialog(parent), m_session(session), m_last(last),
      m_server(new ServerForm(keys, askedModel(last), isPrivate(session.project()))),
      m_methodForms(makeMethodForms(last, session.project().layers(session.dataset().id))),
      m_budget(new BudgetForm(last)), m_prompt(new PromptForm(promptVersions(session.project(), session.dataset().id))),
      m_request(new RequestForm(last.model)), m_samples(spinBox("samples", 1, RunSettings::mostSamples)),
      m_repeats(spinBox("repeats", 1, RunSettings::mostSamples)),
      m_makeDev(named(button(
                          tr("Make a dev split"), this, [this] { makeDevSplit(); }, "link"),
                      "makeDev")),
      m_presets(named(comboBox({}, "quiet"), "presets", tr("Presets"))),
      m_method(named(comboBox(methodTitles()), "configuration")), m_split(named(comboBox(), "split")),
      m_sample(spinBox("sample", 0, largest, tr("all"))), m_seed(spinBox("seed", 0, largest)),
      m_temperature(named(new QDoubleSpinBox, "temperature")),
      m_cap(spinBox("maxTokens", 0, largest, tr("the server's"))), m_concurrency(spinBox("concurrency", 1, 256)),
      m_mergeGap(spinBox("mergeGap", 0, 1'000'000, tr("off"))),
      m_forced(named(new QCheckBox(tr("Force the copy (llama.cpp)")), "forcedCopy")),
      m_fresh(named(new QCheckBox(tr("Fresh replies")), "fresh")), m_previewed(spinBox("previewed", 1, 1)),
      m_preview(textPane("preview", tr("The exact prompt"))), m_summary(named(paragraph({}, "muted"), "runSummary")),
      m_start(named(button(
                        tr("Start"), this, [this] { start(); }, "primary"),
                    "start"))
{
    m_temperature->setRange(noTemperature, 2);
    m_temperature->setSingleStep(0.1);
    m_temperature->setSpecialValueText(tr("not sent"));
    m_mergeGap->setToolTip(plainTip(tr("Predicted spans of one label that are under this many characters apart become "
                                       "one. It can be changed after the run, at no cost.")));
    m_samples->setToolTip(plainTip(tr("The model annotates each document this many times, and the replies are combined "
                                      "into spans with confidences.")));
    m_repeats->setToolTip(plainTip(tr("This many separate runs, which give a mean and a deviation.")));
    m_makeDev->setToolTip(
        plainTip(tr("Prompts are tried on dev, so that test stays unseen. Undo takes the split back.")));
    m_makeDev->hide();
    m_start->setDefault(true);
    showErrorsIn(m_summary, this);
    m_forced->setToolTip(plainTip(tr("A grammar allows no reply but the text itself with tags.")));
    m_fresh->setToolTip(
        plainTip(tr("Otherwise a request that this project has made before is answered from its stored reply.")));
    QWidget* form = scrolling(buildForm());
    form->setFixedWidth(fontMetrics().height() * 26);
    setLayout(column({{row({form, {buildPreview(), 1}}, 20), 1},
                      row({{m_summary, 1}, button(tr("Cancel"), this, [this] { reject(); }), m_start})},
                     12, {18, 14, 18, 14}));
    resize(QSize(1100, 680).boundedTo(parent->window()->size()));

    setSettings(last);
    followMethod();
    on(m_split, &QComboBox::currentIndexChanged, this, &RunDialog::replan);
    on(m_method, &QComboBox::currentIndexChanged, this, &RunDialog::followMethod);
    on(m_server, &ServerForm::providerChanged, this, [this] {
        // On one machine, requests at once only share out its memory.
        if (settings().model.isLocalFile())
            m_concurrency->setValue(1);
        followMethod();
    });
    on(m_forced, &QCheckBox::toggled, this, &RunDialog::replan);
    for (const FormOfMethods& each : std::as_const(m_methodForms))
        on(each.form, &MethodForm::changed, this, &RunDialog::replan);
    on(m_budget, &BudgetForm::changed, this, &RunDialog::replan);
    on(m_request, &RequestForm::changed, this, &RunDialog::replan);
    on(m_prompt, &PromptForm::changed, this, &RunDialog::replan);
    on(m_prompt, &PromptForm::versionChosen, this, [this](const std::optional<PromptVersion>& version) {
        setSettings(version ? version->appliedTo(settings()) : withoutOwnPrompt(settings()));
        replan();
    });
    on(m_temperature, &QDoubleSpinBox::valueChanged, this, [this] {
        if (m_samples->value() > 1)
            replan();
    });
    for (const QSpinBox* box : {m_sample, m_seed, m_samples, m_repeats})
        on(box, &QSpinBox::valueChanged, this, &RunDialog::replan);
    on(m_previewed, &QSpinBox::valueChanged, this, &RunDialog::showPrompt);
    m_start->setEnabled(false);
    // Otherwise a paper's preset has the focus, and Space would replace the prompt.
    m_method->setFocus();
    loadSplits(last.split);
}

QLayout* RunDialog::buildForm()
{
    QBoxLayout* title = row({heading(tr("The run")), nullptr}, 0);
    for (const auto& [paper, name, tip] :
         {std::tuple(QString(ssaPreset), "ssaPreset",
                     tr("100 seeded test documents, temperature 0, merge gap 10, and the paper's plain prompt")),
          {mythNerPreset, "mythNerPreset", tr("The agents, with the paper's texts, offsets and examples")}}) {
        QPushButton* link = m_paperPresets[paper] =
            named(button(
                      {}, this, [this, chosen = paper] { choosePreset(chosen); }, "link"),
                  name);
        link->setToolTip(plainTip(tip));
        title->addWidget(link);
    }

    auto* documents = new QWidget;
    QFormLayout* form = alignedForm(documents);
    addField(form, tr("Met&hod"), m_method);
    addField(form, tr("&Documents"), row({{m_split, 1}, m_makeDev}, 4));
    addPair(form, tr("Samp&le"), m_sample, tr("S&eed"), m_seed);
    addField(form, tr("Merge &gap"), m_mergeGap);
    auto* limits = new QWidget;
    form = alignedForm(limits);
    addPair(form, tr("Temperat&ure"), m_temperature, tr("Output &cap"), m_cap);
    addField(form, tr("At &once"), row({m_concurrency, m_fresh}));
    addPair(form, tr("Samples"), m_samples, tr("Repeats"), m_repeats);
    addField(form, {}, m_forced);
    m_modelPart = frame(column({buildPresets(), m_server, limits, m_request, m_budget}, 6));
    QBoxLayout* parts = column({title, documents, m_prompt, m_modelPart, nullptr}, 6, {0, 0, 6, 0});
    for (const FormOfMethods& each : std::as_const(m_methodForms))
        parts->insertWidget(parts->indexOf(m_modelPart), each.form);
    return parts;
}

QLayout* RunDialog::buildPresets()
{
    QPushButton* save = button(
        tr("Save as a preset"), this,
        [this] {
            const ModelSettings model = settings().model;
            const QString name = m_presets->currentIndex() > 0 && m_presets->currentData() == model.model
                                     ? presets().value(m_presets->currentIndex() - 1).name
                                     : QFileInfo(model.model).fileName();
            if (name.isEmpty())
                return;
            savePreset({name, model});
            listPresets();
            m_presets->setCurrentText(retirementOf(model).marked(name));
        },
        "link");
    on(m_presets, &QComboBox::activated, this, [this](int index) {
        if (index == 0)
            return;
        const ModelSettings model = presets().value(index - 1).model;
        m_server->setModel(model);
        m_budget->setPrices(model);
        m_request->setModel(model);
        m_temperature->setValue(model.temperature.value_or(noTemperature));
        m_cap->setValue(model.maxTokens);
    });
    m_presets->setMaximumWidth(200);
    listPresets();
    return row({heading(tr("The model")), nullptr, m_presets, named(save, "savePreset")}, 4, {0, 6, 0, 0});
}

void RunDialog::listPresets()
{
    m_presets->clear();
    m_presets->addItem(tr("Presets"));
    // Damaged presets leave the rest of the dialog usable.
    dispatch(parent(), [this] {
        for (const Preset& preset : presets())
            m_presets->addItem(retirementOf(preset.model).marked(preset.name), preset.model.model);
    });
}

const RunMethod& RunDialog::method() const
{
    return *runMethods().at(m_method->currentIndex());
}

MethodForm* RunDialog::methodForm() const
{
    for (const FormOfMethods& each : m_methodForms) {
        if (each.methods.contains(method().name()))
            return each.form;
    }
    return nullptr;
}

void RunDialog::choosePreset(const QString& preset)
{
    const bool leaves = m_last.preset == preset;
    RunSettings chosen = leaves ? settings() : withoutOwnPrompt(settings());
    chosen.preset.clear();
    if (leaves && preset == ssaPreset)
        chosen.mergeGap = 0;
    if (preset == mythNerPreset)
        AgentSettings().storeIn(chosen);
    if (!leaves && preset == ssaPreset)
        chosen.applySsaPreset(m_hasTest);
    if (!leaves && preset == mythNerPreset) {
        chosen.method = u"agents"_s;
        chosen.applyMythNerPreset();
    }
    setSettings(chosen);
    replan();
}

void RunDialog::makeDevSplit()
{
    const auto work = [dataset = m_session.dataset().id](Project& project, Progress& progress) {
        return spanbench::makeDevSplit(project, dataset, progress);
    };
    runTask(this, m_session, tr("Splitting the dataset…"), work, [this] { loadSplits({}); });
}

void RunDialog::followMethod()
{
    MethodForm* chosen = methodForm();
    for (const FormOfMethods& each : std::as_const(m_methodForms))
        each.form->setVisible(each.form == chosen);
    if (chosen)
        chosen->setMethod(method());
    m_modelPart->setVisible(method().asksModel());
    m_forced->setEnabled(method().canForceCopy(m_server->appliedTo({})));
    m_prompt->follow(settings());
    if (m_split->count() > 0)
        replan();
}

QLayout* RunDialog::buildPreview()
{
    m_previewed->setPrefix(tr("document "));
    m_previewed->setAccessibleName(tr("The document to preview"));
    m_previewed->setToolTip(plainTip(tr("Use the arrow keys or the wheel")));
    QPushButton* templates = button(
        tr("Ed&it the templates…"), this,
        [this] {
            auto* dialog = new TemplateDialog(this, (m_plan ? m_plan->settings : settings()).prompt.templates,
                                              method().mainTemplate());
            on(dialog, &TemplateDialog::edited, m_prompt, &PromptForm::setTemplates);
            openDialog(dialog, tr("Prompt templates"));
        },
        "link");
    return column({row({heading(tr("The exact prompt")), nullptr, named(templates, "editTemplates"), m_previewed}),
                   {m_preview, 1}},
                  6);
}

void RunDialog::loadSplits(const QString& otherwise)
{
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset);
    };
    m_splits.start(m_session.inBackground(work), [this, otherwise](const QMap<QString, int>& sizes) {
        const QSignalBlocker blocker(m_split);
        m_split->clear();
        m_split->addItem(tr("All %1").arg(grouped(m_session.dataset().size())), QString());
        for (const QString& split : sizes.keys()) {
            if (!split.isEmpty())
                m_split->addItem(tr("The %1 of split “%2”").arg(grouped(sizes.value(split)), excerpt(split, 24)),
                                 split);
        }
        const QString dev = devSplitAmong(sizes.keys());
        // Test is never the default, nor are all documents while some of them are for testing.
        const QString kept = otherwise != testSplit && !otherwise.isEmpty() && sizes.contains(otherwise) ? otherwise
                             : sizes.contains(testSplit)                                                 ? u"train"_s
                                                                                                         : QString();
        m_split->setCurrentIndex(std::max(0, m_split->findData(dev.isEmpty() ? kept : dev)));
        const auto gold = m_session.project().goldLayer(m_session.dataset().id);
        m_makeDev->setVisible(dev.isEmpty() && gold && !m_session.project().isEmpty(gold->id));
        m_hasTest = sizes.contains(testSplit);
        replan();
    });
}

RunSettings RunDialog::settings() const
{
    RunSettings settings = m_last;
    settings.model = m_server->appliedTo(askedModel(m_last));
    settings.model.temperature = m_temperature->value() < 0 ? std::nullopt : std::optional(m_temperature->value());
    settings.model.maxTokens = m_cap->value();
    settings.method = method().name();
    settings.split = m_split->currentData().toString();
    settings.sample = m_sample->value();
    settings.seed = m_seed->value();
    settings.concurrency = m_concurrency->value();
    settings.mergeGap = m_mergeGap->value();
    settings.mayHoldOutExamples = true;
    settings.forcedCopy = m_forced->isEnabled() && m_forced->isChecked();
    settings.fresh = m_fresh->isChecked();
    settings.samples = method().asksModel() ? m_samples->value() : 1;
    settings.repeats = method().asksModel() ? m_repeats->value() : 1;
    m_request->applyTo(settings.model);
    m_prompt->applyTo(settings);
    m_budget->applyTo(settings);
    if (const MethodForm* form = methodForm())
        form->applyTo(settings);
    return settings;
}

void RunDialog::setSettings(const RunSettings& settings)
{
    m_method->setCurrentIndex(int(runMethods().indexOf(&methodOf(settings))));
    m_split->setCurrentIndex(std::max(0, m_split->findData(settings.split)));
    m_sample->setValue(settings.sample);
    m_seed->setValue(settings.seed);
    m_temperature->setValue(settings.model.temperature.value_or(noTemperature));
    m_cap->setValue(settings.model.maxTokens);
    m_concurrency->setValue(settings.concurrency);
    m_mergeGap->setValue(settings.mergeGap);
    m_forced->setChecked(settings.forcedCopy);
    m_samples->setValue(settings.samples);
    m_last.preset = settings.preset;
    m_prompt->load(settings);
    for (const FormOfMethods& each : std::as_const(m_methodForms))
        each.form->load(settings);
    m_paperPresets[ssaPreset]->setText(settings.preset == ssaPreset ? tr("Leave the SS&A preset") : tr("SS&A preset"));
    m_paperPresets[mythNerPreset]->setText(settings.preset == mythNerPreset ? tr("Leave the MythNER preset")
                                                                            : tr("MythNER preset"));
}

void RunDialog::replan()
{
    m_prompt->follow(settings());
    m_plan.reset();
    m_start->setEnabled(false);
    const auto work = [dataset = m_session.dataset().id, settings = settings()](const Project& project,
                                                                                Progress& progress) {
        return planRun(project, dataset, settings, Templates(), progress);
    };
    const auto describe = [this](PlannedRun planned) {
        setRole(m_summary, "muted");
        m_plan = std::move(planned.plan);
        QStringList parts{countedDocuments(std::ssize(m_plan->documents)) + u'.'};
        if (methodOf(m_plan->settings).asksModel())
            parts << planned.estimate.times(m_plan->settings.repeats).text();
        if (const QString& split = m_plan->settings.split; m_hasTest && (split.isEmpty() || split == testSplit))
            parts << tr("This counts as a look at test. Looks so far: %1.")
                         .arg(countTestLooks(m_session.project(), m_plan->dataset));
        if (!m_plan->exampleNames.isEmpty())
            parts << tr("Examples: %1.").arg(excerpt(m_plan->exampleNames.join(u", "_s), 120));
        m_summary->setText((parts + m_plan->warnings).join(u' '));
        m_previewed->setMaximum(int(m_plan->documents.size()));
        m_start->setEnabled(true);
        showPrompt();
    };
    m_planning.start(m_session.inBackground(work), describe, [this](const Error& error) {
        showError(m_summary, error);
        m_preview->clear();
    });
}

void RunDialog::showPrompt()
{
    if (!m_plan)
        return;
    const Document document =
        m_session.project().document(m_plan->dataset, m_plan->documents[m_previewed->value() - 1]);
    m_preview->setPlainText(methodOf(m_plan->settings).preview(*m_plan, document.text, m_session.ontology()));
}

void RunDialog::start()
{
    if (methodOf(m_plan->settings).asksModel())
        m_server->commit(&m_session);
    method().adoptSettings(*m_plan, settings());
    if (QString& name = m_plan->settings.prompt.name; name.isEmpty())
        name = freePromptName(m_session.project(), m_plan->dataset);
    accept();
    const MethodForm* form = methodForm();
    emit planned(repeatedPlans(*m_plan, form ? form->trainingSeeds() : std::vector<int>()));
}

} // namespace spanbench::ui
