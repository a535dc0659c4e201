#include "ui/shell/team/PublishDialog.h"

#include "core/project/Rounds.h"
#include "core/review/Queue.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QWidget>

namespace spanbench::ui {

PublishDialog::PublishDialog(QWidget* parent, const Session& session, const Round& round, const Readiness& ready)
    : QDialog(parent)
{
    const QString suggested = usualGoldName(session.project(), round);
    QLineEdit* name = named(new QLineEdit(suggested), "goldName");
    auto* form = new QFormLayout;
    form->addRow(tr("&Name of the layer"), name);
    QBoxLayout* body = column(
        {named(
             paragraph(tr("%1 in %2. Each span records how it was agreed on; the annotators' layers stay as they are.")
                           .arg(spanbench::tr("%Ln span(s)", nullptr, ready.spans), countedDocuments(ready.documents))),
             "publishSummary"),
         form},
        10, dialogMargins);
    const auto warn = [&](int count, const char* id, const QString& text, QueueFilter::Show kind) {
        if (count == 0)
            return;
        QPushButton* link = button(
            tr("Show"), this,
            [this, kind] {
                reject();
                emit queueRequested({kind});
            },
            "link");
        body->addLayout(row({{named(paragraph(text.arg(grouped(count)), "error"), id), 1}, link}));
    };
    const auto offer = [&](int count, const char* id, const QString& text) {
        QCheckBox* box = named(new QCheckBox(text.arg(countedDocuments(count))), id);
        body->addWidget(box);
        box->setHidden(count == 0);
        return box;
    };
    if (ready.settledDisputes > 0)
        body->addWidget(named(paragraph(ready.settledText()), "settledNote"));
    warn(ready.overlapping, "overlapWarning",
         tr("Documents whose spans overlap: %1. The ontology is flat, so settle these first."), QueueFilter::Overlaps);
    warn(ready.flagged, "flagWarning",
         tr("Rulings whose passage an annotator has changed since: %1. They stand as ruled."), QueueFilter::Flagged);
    warn(ready.openDisputes, "openWarning",
         tr("Disputes still open: %1. Their spans are left out, and their documents become drafts, which no score "
            "counts."),
         QueueFilter::Open);
    warn(ready.openValues, "valueWarning", tr("Notes and attributes that differ, and are left out: %1."),
         QueueFilter::Open);
    const QCheckBox* finishOpen =
        offer(ready.openDocuments, "finishOpen", tr("&Count the %1 with open disputes as finished"));
    const QCheckBox* single =
        offer(ready.single, "includeSingle", tr("&Take the %1 that only one finished, as they are"));
    if (ready.awaited > 0)
        body->addWidget(
            paragraph(tr("An annotator has yet to finish %1 of these.").arg(grouped(ready.awaited)), "muted"));

    QPushButton* publish = defaultButton("publish", tr("Publish"), this, [this] { accept(); });
    publish->setEnabled(ready.overlapping == 0 && ready.documents + ready.single > 0);
    body->addLayout(row({nullptr, cancelButton(this), publish}));
    setLayout(body);
    setMinimumWidth(fontMetrics().height() * 30);
    on(this, &QDialog::accepted, this, [=, this, id = round.id] {
        emit chosen({id, name->text().trimmed(), finishOpen->isChecked(), single->isChecked()});
    });
}

} // namespace spanbench::ui
