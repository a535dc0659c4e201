#include "ui/workspaces/analysis/VariantDialogs.h"

#include "core/llm/Presets.h"
#include "core/runs/RunMethods.h"
#include "ui/shared/runs/BudgetForm.h"
#include "ui/shared/runs/RequestForm.h"
#include "ui/shared/runs/ServerForm.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <Qt>

namespace spanbench::ui {

namespace {

/// `accept` may throw, which keeps the dialog open and says why.
void openForm(QDialog* dialog, const QString& title, QLayout* form, const std::function<void()>& accept)
{
    QLabel* problem = paragraph({}, "error");
    QPushButton* add = defaultButton("addVariant", tr("Add"), dialog, [=] {
        accept();
        dialog->accept();
    });
    showErrorsIn(problem, dialog);
    dialog->setLayout(column({form, problem, row({nullptr, cancelButton(dialog), add})}, 8, dialogMargins));
    dialog->setMinimumWidth(520);
    openDialog(dialog, title);
}

} // namespace

void askForModel(QWidget* parent, Keys& keys, const RunSettings& last, bool privateProject,
                 const std::function<void(const Experiment::Variant&)>& chosen)
{
    auto* server = new ServerForm(keys, last.model, privateProject);
    auto* request = new RequestForm(last.model);
    auto* budget = new BudgetForm(last);
    openForm(new QDialog(parent), tr("Add a model"), column({server, request, budget}), [=] {
        server->commit(parent);
        RunSettings settings{.model = server->appliedTo({})};
        request->applyTo(settings.model);
        checkedExtra(settings.model.extra);
        budget->applyTo(settings);
        savePreset({modelTitleOf(settings), settings.model});
        Json json = settings.model.toJson();
        json.update({{"cost_cap", settings.costCap}, {"token_cap", settings.tokenCap}});
        chosen({modelTitleOf(settings), json});
    });
}

void askForSweep(QWidget* parent, const std::function<void(const QList<Experiment::Variant>&)>& chosen)
{
    auto* holder = new QWidget;
    QFormLayout* form = alignedForm(holder);
    QList<std::pair<const char*, QLineEdit*>> numbers;
    for (const auto& [key, title, values] : {std::tuple("chunk", tr("Chunk sizes"), u"250, 1000"_s),
                                             {"context", tr("Contexts"), u"200"_s},
                                             {"examples", tr("Examples"), {}},
                                             {"example_seed", tr("Their seeds"), {}},
                                             {"samples", tr("Samples"), {}}}) {
        auto* field = named(new QLineEdit(values), key);
        field->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"((\d{1,6}[, ]+)*\d{0,6})"_s), field));
        field->setPlaceholderText(tr("the usual"));
        addField(form, title, field);
        numbers.append({key, field});
    }
    QList<std::tuple<const char*, Json, QCheckBox*>> ticks;
    const auto offer = [&](const char* key, const QString& title, const QList<std::pair<QString, Json>>& values,
                           bool ticksFirst = true) {
        QBoxLayout* line = row({});
        for (const auto& [text, value] : values) {
            auto* box = new QCheckBox(text);
            box->setChecked(ticksFirst && line->count() == 0);
            line->addWidget(box);
            ticks.append({key, value, box});
        }
        line->addStretch();
        addField(form, title, line);
    };
    offer("config", tr("Methods"),
          {{tr("agents"), "agents"},
           {tr("few-shot"), "few-shot"},
           {tr("definitions"), "definitions"},
           {tr("zero-shot"), "zero-shot"}});
    offer("pick", tr("Picked"),
          {{tr("at random"), "random"}, {tr("covering"), "coverage"}, {tr("most similar"), "similar"}}, false);
    offer("reasoning", tr("Reasoning"),
          {{tr("none"), "none"}, {tr("low"), "low"}, {tr("medium"), "medium"}, {tr("high"), "high"}}, false);
    offer("guided", tr("Prompts"), {{tr("guidelines and examples"), true}, {tr("definitions only"), false}});
    offer("sentences", tr("Shown as"), {{tr("entity lists"), false}, {tr("annotated sentences"), true}});
    offer("confidence", tr("Confidence"), {{tr("0 to 1"), "continuous"}, {tr("ranks"), "ranks"}, {tr("none"), "none"}});
    openForm(new QDialog(parent), tr("Sweep settings"),
             column({paragraph(tr("Each combination becomes a configuration. A method passes over the settings that it "
                                  "has no use for."),
                               "muted"),
                     holder}),
             [=] {
                 Json values = Json::object();
                 for (const auto& [key, field] : numbers) {
                     for (const QString& number : field->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
                         values[key].push_back(number.toInt());
                 }
                 for (const auto& [key, value, box] : ticks) {
                     if (box->isChecked())
                         values[key].push_back(value);
                 }
                 chosen(sweepOf(values));
             });
}

} // namespace spanbench::ui
