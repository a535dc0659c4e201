#include "ui/workspaces/annotate/SummaryDialog.h"

#include "ui/foundation/Dispatch.h"
#include "ui/shared/MistakesView.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Headline.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace spanbench::ui {

SummaryDialog::SummaryDialog(QWidget* parent, const OwnSummary& summary, const Ontology& ontology) : QDialog(parent)
{
    const WorkFigures& own = summary.figures;
    const Counts counts = own.score.exact();
    auto* finished = new Headline("ownFinished", tr("documents finished"), tr("In all your rounds."));
    finished->setFigure(grouped(own.finished), tr("of %1").arg(grouped(own.assigned)));
    auto* pace = new Headline("ownPace", tr("documents an hour"), tr("Without breaks of more than 15 minutes."));
    pace->setFigure(own.paceText(), {});
    auto* score = new Headline("ownF1", tr("F1 against the rulings"),
                               tr("Exact, on the documents whose rulings the judge has shared."));
    score->setFigure(percent(counts.f1()), tr("on %1: %2 right, %3 too many, %4 missing")
                                               .arg(countedDocuments(own.scoredDocuments), grouped(counts.tp),
                                                    grouped(counts.fp), grouped(counts.fn)));

    auto* mistakes = new MistakesView;
    mistakes->setMistakes(summary.mistakes, ontology,
                          own.scoredDocuments == 0 ? tr("The judge has shared no rulings yet.")
                                                   : tr("You have differed from no ruling."));
    QPushButton* close = cancelButton(this);
    close->setText(tr("Close"));
    setLayout(column({row({{finished, 1}, {pace, 1}, {score, 2}}),
                      heading(tr("Where you usually differ")),
                      {mistakes, 1},
                      row({label(tr("Enter on an example goes there."), "muted"), nullptr, close})},
                     10, dialogMargins));
    resize(QSize(1100, 480).boundedTo(parent->window()->size()));
    mistakes->setFocus();
    on(mistakes, &MistakesView::exampleChosen, this, [this](const Mistake::Example& example) {
        accept();
        emit exampleChosen(example);
    });
}

} // namespace spanbench::ui
