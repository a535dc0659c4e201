#include "ui/workspaces/adjudicate/AgreementFigures.h"

#include "ui/foundation/Theme.h"

namespace spanbench::ui {

QList<FigureTable::Row> rowsAgainstRulings(const ReviewBoard& board)
{
    QList<FigureTable::Row> rows;
    for (int place = 0; place < board.round().size(); ++place) {
        // Until something is ruled, everyone would stand at 100.
        const Counts counts = board.sums().ruled > 0 ? board.againstRulings()[place] : Counts();
        rows.append(
            {.name = board.round().members[place].name,
             .figures = {percent(counts.precision()), percent(counts.recall()), percent(counts.f1())},
             .bar = counts.f1().value_or(0),
             .color = theme().accent,
             .tip = tr(
                 "Against the unanimous and the ruled spans; open disputes are left out. Click for the differences.")});
    }
    return rows;
}

QString agreementText(std::optional<double> ratio)
{
    return Coefficient{ratio}.text();
}

QString agreementRange(const std::optional<Interval>& interval)
{
    return interval ? u"95%: %1–%2"_s.arg(agreementText(interval->low), agreementText(interval->high)) : QString();
}

} // namespace spanbench::ui
