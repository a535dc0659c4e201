#include "ui/shared/runs/ResumeDialog.h"

#include "core/project/ModelHosts.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/runs/method/Run.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shared/runs/BudgetForm.h"
#include "ui/shared/runs/ServerForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"

#include <QFormLayout>
#include <QSpinBox>

namespace spanbench::ui {

void mendAndResume(QWidget* parent, const ProjectContext& context, LayerId layer)
{
    const std::optional<Run> run = loadRun(context.session.project(), layer);
    if (!run)
        return;
    auto* dialog = new QDialog(parent);
    const RunSettings& before = run->plan.settings;
    auto* limits = new QWidget;
    QFormLayout* form = alignedForm(limits);
    auto* server = new ServerForm(context.runs.keys(), before.model, isPrivate(context.session.project()));
    auto* budget = new BudgetForm(before);
    server->lockModel();
    QSpinBox* concurrency = spinBox("concurrency", 1, 256);
    QSpinBox* cap = spinBox("maxTokens", 0, 99'999'999, tr("the server's"));
    QSpinBox* timeout = spinBox("timeout", 1, 86'400);
    concurrency->setValue(before.concurrency);
    cap->setValue(before.model.maxTokens);
    timeout->setValue(before.model.timeoutSeconds);
    timeout->setSuffix(tr(" s"));
    addPair(form, tr("At &once"), concurrency, tr("Output &cap"), cap);
    addField(form, tr("&Wait for"), timeout);
    QLabel* problem = paragraph(run->message, "error");
    showErrorsIn(problem, dialog);
    QPushButton* resume = defaultButton("resume", tr("Save and resume"), dialog, [=] {
        server->commit(&context.session);
        RunSettings settings = before;
        settings.model = server->appliedTo(settings.model);
        settings.model.maxTokens = cap->value();
        settings.model.timeoutSeconds = timeout->value();
        settings.concurrency = concurrency->value();
        budget->applyTo(settings);
        context.session.announce(changeRunSettings(context.session.project(), layer, settings));
        dialog->accept();
    });
    on(dialog, &QDialog::accepted, &context.runs, [&runs = context.runs, layer] { runs.resume(layer); });
    dialog->setLayout(column({problem, server, limits, budget, nullptr, row({nullptr, cancelButton(dialog), resume})},
                             12, dialogMargins));
    const int line = dialog->fontMetrics().height();
    dialog->resize(line * 28, dialog->sizeHint().height() + line * 3);
    openDialog(dialog, tr("Resume “%1”").arg(run->layer.name));
}

} // namespace spanbench::ui
