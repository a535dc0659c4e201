#include "ui/shell/runs/ResumeDialog.h"

#include "ui/session/Session.h"
#include "ui/shared/runs/BudgetForm.h"
#include "ui/shared/runs/ServerForm.h"
#include "ui/shell/runs/RunDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QSpinBox>

namespace spanbench::ui {

ResumeDialog::ResumeDialog(QWidget* parent, Session& session, Keys& keys, const Run& run) : QDialog(parent)
{
    const RunSettings& before = run.plan.settings;
    auto* limits = new QWidget;
    QFormLayout* form = alignedForm(limits);
    auto* server = new ServerForm(keys, before.model);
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
    QLabel* problem = paragraph(run.message, "error");
    const auto save = [=, this, &session] {
        const auto saved = attempt([&] {
            server->commit(&session, [&session](const QString& warning) { emit session.failed(warning); });
            RunSettings settings = run.plan.settings;
            settings.model = server->appliedTo(settings.model);
            settings.model.maxTokens = cap->value();
            settings.model.timeoutSeconds = timeout->value();
            settings.concurrency = concurrency->value();
            budget->applyTo(settings);
            updateRunSettings(session.db(), run.layer.id, settings);
        });
        if (saved)
            accept();
        else
            problem->setText(saved.error());
    };
    QPushButton* resume = named(button(tr("Save and resume"), this, save, "primary"), "resume");
    resume->setDefault(true);
    setLayout(column({problem, server, limits, budget, nullptr,
                      row({nullptr, button(tr("Cancel"), this, [this] { reject(); }), resume})},
                     12, {18, 14, 18, 14}));
    resize(fontMetrics().height() * 28, sizeHint().height() + fontMetrics().height() * 3);
}

} // namespace spanbench::ui
