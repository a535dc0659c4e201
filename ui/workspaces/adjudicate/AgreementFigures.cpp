#include "ui/workspaces/adjudicate/AgreementFigures.h"

#include "ui/foundation/Theme.h"

namespace spanbench::ui {

QList<FigureTable::Row> rowsAgainstRulings(const ReviewBoard& board)
{
    QList<FigureTable::Row> rows;
    for (int place = 0; place < board.round().size(); ++place) {
        const Counts counts = board.againstRulings()[place];
        rows.append({.name = board.round().members[place].name,
                     .figures = {percent(counts.precision()), percent(counts.recall()), percent(counts.f1())},
                     .bar = counts.f1().value_or(0),
                     .color = theme().accent,
                     .tip = tr("Only the disputes that you ruled on yourself count, so these are the hard cases. Click "
                               "for the differences.")});
    }
    return rows;
}

QString agreementRange(const std::optional<Interval>& interval)
{
    return interval ? u"95%: "_s + intervalText(interval) : QString();
}

} // namespace spanbench::ui
