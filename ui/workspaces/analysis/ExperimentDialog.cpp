#include "ui/workspaces/analysis/ExperimentDialog.h"

#include "core/base/Files.h"
#include "core/base/Suffixes.h"
#include "core/llm/Presets.h"
#include "core/project/Experimenting.h"
#include "core/project/ModelHosts.h"
#include "core/project/Prompting.h"
#include "core/project/RunRecords.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/taggers/TaggerSettings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/analysis/VariantDialogs.h"
#include "ui/workspaces/analysis/VariantList.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QWidget>

#include <algorithm>

namespace spanbench::ui {

ExperimentDialog::ExperimentDialog(QWidget* parent, Session& session, Keys& keys, Preferences& preferences,
                                   const Experiment& experiment)
    : QDialog(parent), m_session(session), m_name(named(new QLineEdit, "experimentName", tr("Name"))),
      m_datasets(new VariantList("experimentDatasets", tr("Datasets"))),
      m_models(new VariantList("experimentModels", tr("Models"))),
      m_configurations(new VariantList("experimentConfigurations", tr("Configurations"))),
      m_layers(new VariantList("experimentLayers", tr("Layers from elsewhere"))),
      m_numbers{{"sample", named(spinBox("", 0, 9'999'999, tr("all")), "sample", tr("Sample"))},
                {"seed", named(spinBox("", 0, 999'999), "seed", tr("Seed"))},
                {"merge_gap", named(spinBox("", 0, 1000, tr("off")), "mergeGap", tr("Merge gap"))},
                {"concurrency", named(spinBox("", 1, 256), "concurrency", tr("At once"))},
                {"repeats", named(spinBox("", 1, RunSettings::mostSamples), "repeats", tr("Repeats"))}},
      m_split(named(comboBox(), "experimentSplit", tr("Split"))),
      m_python(named(new QLineEdit(TaggerSettings::of(preferences.lastRun()).python), "python",
                     tr("Python, for the baselines"))),
      m_estimate(named(paragraph(), "experimentEstimate")),
      m_start(defaultButton("startExperiment", tr("Start"), this, [this] {
          emit planned(this->experiment(), m_trials);
          accept();
      }))
{
    QComboBox* preset = named(comboBox(), "experimentPreset", tr("Preset"));
    for (const Experiment& each : experimentPresets())
        preset->addItem(each.name);
    preset->setPlaceholderText(tr("Presets"));
    preset->setCurrentIndex(preset->findText(experiment.name));
    on(preset, &QComboBox::activated, this, [this](int index) { load(experimentPresets()[index]); });
    const auto addModel = [this, &keys, &preferences] {
        askForModel(this, keys, preferences.lastRun(), isPrivate(m_session.project()),
                    [this](const Experiment::Variant& model) { m_models->put(model, true); });
    };
    const auto sweep = [this] {
        askForSweep(this, [this](const QList<Experiment::Variant>& variants) { m_configurations->tickOnly(variants); });
    };
    const auto open = [this, &preferences] {
        chooseFiles(this, preferences, tr("Open an experiment"), FileKind::Anything,
                    [this](const QStringList& paths) { load(readExperiment(paths.first())); });
    };
    const auto axis = [](VariantList* list, QPushButton* more) {
        QBoxLayout* title = row({heading(list->accessibleName()), nullptr});
        if (more)
            title->addWidget(more);
        return column({title, {list, 1}}, 4);
    };
    m_split->addItem(tr("test, where there is one"));
    m_split->addItem(tr("all"), QString());
    const auto findSplits = [dataset = session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset).keys();
    };
    m_findingSplits.start(session.inBackground(findSplits), [this](const QStringList& splits) {
        for (const QString& split : splits) {
            if (!split.isEmpty() && m_split->findData(split) < 0)
                m_split->addItem(split, split);
        }
    });
    on(m_split, &QComboBox::currentIndexChanged, this, &ExperimentDialog::plan);
    QBoxLayout* numbers = row({column({label(m_split->accessibleName(), "muted"), m_split}, 2)}, 6);
    for (const auto& entry : std::as_const(m_numbers)) {
        numbers->addLayout(column({label(entry.second->accessibleName(), "muted"), entry.second}, 2));
        on(entry.second, &QSpinBox::valueChanged, this, &ExperimentDialog::plan);
    }
    numbers->addLayout(column({label(m_python->accessibleName(), "muted"), m_python}, 2), 1);
    setLayout(column({row({label(tr("Name")), {m_name, 1}, preset}),
                      {row({{column({{axis(m_datasets, nullptr), 1}, {axis(m_layers, nullptr), 1}}), 2},
                            {axis(m_models, named(button(tr("Add…"), this, addModel, "link"), "addModel")), 2},
                            {axis(m_configurations, named(button(tr("Sweep…"), this, sweep, "link"), "sweep")), 3}},
                           14),
                       1},
                      numbers,
                      m_estimate,
                      row({button(tr("&Open…"), this, open),
                           named(button(tr("&Save as a file…"), this,
                                        [this] {
                                            saveAs(this, m_name->text(), u"json"_s,
                                                   [this](const QString& path) { save(path); });
                                        }),
                                 "saveExperiment"),
                           nullptr, cancelButton(this), m_start})},
                     12, dialogMargins));
    resize(860, 560);
    for (const VariantList* list : {m_datasets, m_models, m_configurations, m_layers})
        on(list, &QListWidget::itemChanged, this, &ExperimentDialog::plan);
    on(m_python, &QLineEdit::textChanged, this, &ExperimentDialog::plan);

    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    on(&m_soon, &QTimer::timeout, this, [this] {
        const auto work = [asked = this->experiment()](const Project& project, Progress& progress) {
            return planExperiment(project, asked, progress);
        };
        const auto describe = [this](ExperimentPlan planned) {
            m_trials = std::move(planned.trials);
            m_estimate->setText(u"%1. %2 %3"_s
                                    .arg(spanbench::tr("%Ln run(s)", nullptr, std::ssize(m_trials)),
                                         planned.estimate.text(), excerpt(warningsOf(m_trials).join(u' '), 400))
                                    .trimmed());
            m_start->setEnabled(true);
        };
        m_job.start(m_session.inBackground(work), describe,
                    [this](const Error& error) { m_estimate->setText(error.message()); });
    });
    // The dialog covers the window's banner.
    showErrorsWith(this, [this](const Error& error) {
        ask(this, error.message(), {});
        return true;
    });
    // Damaged presets leave the other choices usable.
    dispatch(parent, [this] { listChoices(); });
    load(experiment);
}

void ExperimentDialog::listChoices()
{
    const Project& project = m_session.project();
    for (const Dataset& dataset : m_session.datasets()) {
        m_datasets->put({dataset.name}, dataset.id == m_session.dataset().id);
        for (const Layer& layer : project.layers(dataset.id)) {
            if (layer.role == Role::Model && !loadRun(project, layer.id))
                m_layers->put({layer.name}, false);
        }
    }
    for (const PromptVersion& version : promptVersions(project, m_session.dataset().id))
        m_configurations->put({version.title(), {{"prompt", version.name}, {"prompt_version", version.number}}}, false);
    for (const Experiment& each : experimentPresets()) {
        for (const Experiment::Variant& configuration : each.configurations)
            m_configurations->put(configuration, false);
    }
    m_configurations->put({u"learner"_s, {{"config", "learner"}}}, false);
    for (const Layer& layer : project.layers(m_session.dataset().id)) {
        if (layer.role == Role::Model)
            m_configurations->put(
                {"learner + "_L1 + layer.name, {{"config", "learner"}, {"with", Json::array({layer.name})}}}, false);
    }
    for (const Preset& each : presets())
        m_models->put({each.name, each.model.toJson()}, false);
}

void ExperimentDialog::load(const Experiment& experiment)
{
    m_name->setText(experiment.name);
    m_settings = experiment.settings;
    const Json settings = runSettingsToJson(RunSettings::fromJson(m_settings));
    for (const auto& [key, box] : std::as_const(m_numbers))
        box->setValue(int(integerOf(member(settings, key))));
    // A paper's preset is scored on test, and so is a saved experiment that names no split.
    const QString split = stringOf(member(m_settings, "split"));
    if (m_settings.contains("split") && m_split->findData(split) < 0)
        m_split->addItem(split, split);
    m_split->setCurrentIndex(!m_settings.contains("split") ? 0 : split.isEmpty() ? 1 : m_split->findData(split));
    if (m_settings.contains("python"))
        m_python->setText(stringOf(m_settings["python"]));
    m_configurations->tickOnly(experiment.configurations);
    // A preset leaves the datasets and models as they are.
    if (!experiment.datasets.isEmpty()) {
        m_datasets->tickOnly({});
        m_layers->tickOnly({});
        m_models->tickOnly(experiment.models);
    }
    for (const Experiment::Source& source : experiment.datasets)
        m_datasets->put({source.name}, true);
    for (const QString& layer : experiment.layers)
        m_layers->put({layer}, true);
    plan();
}

Experiment ExperimentDialog::experiment() const
{
    Experiment made{m_name->text().trimmed().isEmpty() ? tr("experiment") : m_name->text().trimmed(),
                    {},
                    m_models->ticked(),
                    m_configurations->ticked(),
                    m_settings};
    for (const auto& [key, box] : m_numbers)
        made.settings[key] = box->value();
    made.settings.erase("split");
    if (m_split->currentIndex() > 0)
        made.settings["split"] = m_split->currentData().toString();
    if (std::ranges::any_of(made.configurations, &Experiment::Variant::isBaseline))
        made.settings["python"] = m_python->text().trimmed();
    for (const Experiment::Variant& dataset : m_datasets->ticked())
        made.datasets.append({dataset.name});
    for (const Experiment::Variant& layer : m_layers->ticked())
        made.layers << layer.name;
    return made;
}

void ExperimentDialog::plan()
{
    m_job.abandon();
    m_start->setEnabled(false);
    m_soon.start();
}

void ExperimentDialog::save(const QString& path) const
{
    m_session.project().refuseOwnFile(path);
    refuseMisleadingName(path, {u"json"_s});
    writeFile(path, dumpJson(experiment().toJson(), 2) + '\n');
    m_session.report(
        tr("Run it with: spanbench experiment %1 --project %2").arg(QFileInfo(path).fileName(), m_session.path()));
}

} // namespace spanbench::ui
