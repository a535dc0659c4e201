#include "ui/runs/RunDialog.h"

#include "core/store/Documents.h"
#include "ui/Session.h"
#include "ui/runs/ReplyDialog.h"
#include "ui/runs/ServerForm.h"
#include "ui/runs/TemplateDialog.h"
#include "ui/widgets/Widgets.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace spanbench::ui {
namespace {

constexpr int largest = 99'999'999;
constexpr double noTemperature = -0.1;

QLabel* buddyLabel(const QString& text, QWidget* field)
{
    QLabel* made = label(text);
    made->setBuddy(field);
    return made;
}

} // namespace

RunDialog::RunDialog(QWidget* parent, Session& session, Keys& keys, const RunSettings& last)
    : QDialog(parent), m_session(session), m_last(last),
      m_configuration(named(comboBox({tr("Zero-shot: the labels' names"), tr("Definitions: what each label means"),
                                      tr("Few-shot: definitions and 3 examples")}),
                            "configuration")),
      m_split(named(comboBox(), "split")), m_sample(spinBox("sample", 0, largest, tr("all"))),
      m_seed(spinBox("seed", 0, largest)), m_temperature(named(new QDoubleSpinBox, "temperature")),
      m_cap(spinBox("maxTokens", 0, largest, tr("the server's"))), m_concurrency(spinBox("concurrency", 1, 256)),
      m_mergeGap(spinBox("mergeGap", 0, 1'000'000, tr("off"))), m_previewed(spinBox("previewed", 1, 1)),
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
    m_start->setDefault(true);
    QWidget* form = frame(buildForm(keys, last));
    form->setFixedWidth(fontMetrics().height() * 25);
    setLayout(column({{row({form, {buildPreview(), 1}}, 20), 1},
                      row({{m_summary, 1}, button(tr("Cancel"), this, [this] { reject(); }), m_start})},
                     12, {18, 14, 18, 14}));
    resize(QSize(1060, 600).boundedTo(parent->window()->size()));

    setSettings(last);
    for (const QComboBox* box : {m_configuration, m_split})
        connect(box, &QComboBox::currentIndexChanged, this, &RunDialog::replan);
    for (const QSpinBox* box : {m_sample, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &RunDialog::replan);
    connect(m_previewed, &QSpinBox::valueChanged, this, &RunDialog::showPrompt);
    m_start->setEnabled(false);
    loadSplits(last.split);
}

QLayout* RunDialog::buildForm(Keys& keys, const RunSettings& last)
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto pair = [&](const QString& firstName, QWidget* first, const QString& secondName, QWidget* second) {
        QLabel* between = buddyLabel(secondName, second);
        between->setFixedWidth(fontMetrics().horizontalAdvance(tr("Output cap")) + 14);
        between->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        form->addRow(buddyLabel(firstName, first), row({{first, 1}, between, {second, 1}}));
    };
    form->addRow(heading(tr("Any OpenAI-compatible server")));
    m_server = new ServerForm(keys, last.model, form, this);

    QPushButton* preset = button(
        tr("Use the SS&A preset"), this,
        [this] {
            RunSettings ssa = settings();
            ssa.applySsaPreset(m_split->findData(u"test"_s) >= 0);
            setSettings(ssa);
        },
        "link");
    named(preset, "ssaPreset")->setToolTip(plainTip(tr("100 seeded test documents, temperature 0, merge gap 10")));
    form->addRow(row({heading(tr("The run")), nullptr, preset}, 0, {0, 8, 0, 0}));
    form->addRow(tr("&Prompt"), m_configuration);
    form->addRow(tr("&Documents"), m_split);
    pair(tr("Samp&le"), m_sample, tr("S&eed"), m_seed);
    pair(tr("Temperat&ure"), m_temperature, tr("Output &cap"), m_cap);
    pair(tr("At &once"), m_concurrency, tr("Merge &gap"), m_mergeGap);
    return form;
}

QLayout* RunDialog::buildPreview()
{
    m_previewed->setPrefix(tr("document "));
    m_previewed->setAccessibleName(tr("The document to preview"));
    m_previewed->setToolTip(plainTip(tr("Use the arrow keys or the wheel")));
    QPushButton* templates = button(
        tr("Ed&it the templates…"), this,
        [this] {
            auto* dialog = new TemplateDialog(this, configurationName(settings().configuration) + ".txt"_L1);
            connect(dialog, &QDialog::accepted, this, &RunDialog::replan);
            openDialog(dialog, tr("Prompt templates"));
        },
        "link");
    return column({row({heading(tr("The exact prompt")), nullptr, named(templates, "editTemplates"), m_previewed}),
                   {m_preview, 1}},
                  6);
}

void RunDialog::loadSplits(const QString& wanted)
{
    const auto work = [dataset = m_session.dataset().id](Database& db, Progress&) {
        return store::splitSizes(db, dataset);
    };
    m_splits.start(m_session.withOwnConnection(work), [this, wanted](const Result<QMap<QString, int>>& sizes) {
        const QSignalBlocker blocker(m_split);
        m_split->addItem(tr("All %1").arg(grouped(m_session.dataset().documentCount)), QString());
        for (const QString& split : sizes ? sizes->keys() : QStringList()) {
            if (!split.isEmpty())
                m_split->addItem(tr("The %1 of split “%2”").arg(grouped(sizes->value(split)), excerpt(split, 24)),
                                 split);
        }
        const int found = wanted.isEmpty() ? -1 : m_split->findData(wanted);
        m_split->setCurrentIndex(std::max(0, found >= 0 ? found : m_split->findData(u"test"_s)));
        replan();
    });
}

RunSettings RunDialog::settings() const
{
    RunSettings settings = m_last;
    settings.model = m_server->appliedTo(settings.model);
    settings.model.temperature = m_temperature->value() < 0 ? std::nullopt : std::optional(m_temperature->value());
    settings.model.maxTokens = m_cap->value();
    settings.configuration = Configuration(m_configuration->currentIndex());
    settings.split = m_split->currentData().toString();
    settings.sample = m_sample->value();
    settings.seed = m_seed->value();
    settings.concurrency = m_concurrency->value();
    settings.mergeGap = m_mergeGap->value();
    settings.mayHoldOutExamples = true;
    return settings;
}

void RunDialog::setSettings(const RunSettings& settings)
{
    m_configuration->setCurrentIndex(int(settings.configuration));
    m_split->setCurrentIndex(std::max(0, m_split->findData(settings.split)));
    m_sample->setValue(settings.sample);
    m_seed->setValue(settings.seed);
    m_temperature->setValue(settings.model.temperature.value_or(noTemperature));
    m_cap->setValue(settings.model.maxTokens);
    m_concurrency->setValue(settings.concurrency);
    m_mergeGap->setValue(settings.mergeGap);
}

void RunDialog::replan()
{
    m_plan.reset();
    m_start->setEnabled(false);
    const auto work = [dataset = m_session.dataset().id, settings = settings()](Database& db, Progress& progress) {
        return planRun(db, dataset, settings, Templates(), progress);
    };
    m_planning.start(m_session.withOwnConnection(work), [this](Result<RunPlan> plan) {
        setRole(m_summary, plan ? "muted" : "error");
        if (!plan) {
            m_summary->setText(plan.error());
            return m_preview->clear();
        }
        m_plan = std::move(*plan);
        QStringList parts{tr("%1, one request each.").arg(countedDocuments(std::ssize(m_plan->documents)))};
        if (!m_plan->exampleNames.isEmpty())
            parts << tr("Examples: %1.").arg(excerpt(m_plan->exampleNames.join(u", "_s), 120));
        m_summary->setText((parts + m_plan->warnings).join(u' '));
        m_previewed->setMaximum(int(m_plan->documents.size()));
        m_start->setEnabled(true);
        showPrompt();
    });
}

void RunDialog::showPrompt()
{
    if (m_plan)
        m_session.guard([this] {
            const Document document =
                store::document(m_session.db(), m_plan->dataset, m_plan->documents[m_previewed->value() - 1]);
            m_preview->setPlainText(promptText(m_plan->promptFor(document.text, m_session.ontology())));
        });
}

void RunDialog::start()
{
    const auto committed = attempt([this] {
        m_server->commit(&m_session, [session = &m_session](const QString& warning) { emit session->failed(warning); });
    });
    if (!committed) {
        setRole(m_summary, "error");
        return m_summary->setText(committed.error());
    }
    m_plan->settings = settings();
    accept();
    emit planned(*m_plan);
}

} // namespace spanbench::ui
