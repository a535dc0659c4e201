#include "ui/shared/MistakesView.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/FigureTable.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <algorithm>
#include <numeric>

namespace spanbench::ui {

MistakesView::MistakesView()
    : m_kinds(named(new FigureTable({QString()}), "mistakes", tr("Usual mistakes"))),
      m_examples(named(new Concordance(false), "mistakeExamples", tr("Examples"))),
      m_lists(frame(row({{column({m_kinds, nullptr}, 0), 3}, {m_examples, 7}}, 20))),
      m_none(named(paragraph({}, "muted"), "noMistakes"))
{
    m_examples->setMinimumHeight(fontMetrics().height() * 9);
    m_examples->setColumnWidth(2, fontMetrics().height() * 17);
    m_none->setAlignment(Qt::AlignTop);
    setLayout(column({{m_lists, 1}, {m_none, 1}}, 0));
    m_lists->hide();
    setFocusProxy(m_kinds);
    on(m_kinds, &FigureTable::rowChosen, this, &MistakesView::choose);
    on(m_examples, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit exampleChosen(Mistake::Example(m_mistakes.at(m_chosen).examples.at(index.row())));
    });
}

void MistakesView::setMistakes(std::vector<Mistake> mistakes, const Ontology& ontology, const QString& ifNone)
{
    constexpr size_t mostShown = 6;
    const QString before = chosen() ? chosen()->title : QString();
    m_mistakes = std::move(mistakes);
    const auto all = std::accumulate(m_mistakes.begin(), m_mistakes.end(), 0,
                                     [](int sum, const Mistake& each) { return sum + each.count; });
    m_mistakes.resize(std::min(m_mistakes.size(), mostShown));
    QList<FigureTable::Row> rows;
    for (const Mistake& each : m_mistakes)
        rows.append({.name = each.title,
                     .figures = {grouped(each.count)},
                     .bar = double(each.count) / m_mistakes.front().count,
                     .color = labelColor(ontology.label(each.label)),
                     .tip = tr("%1: %2 of %3 differences").arg(each.title, grouped(each.count), grouped(all))});
    m_kinds->setRows(rows);
    m_none->setText(ifNone);
    m_none->setVisible(m_mistakes.empty());
    m_lists->setVisible(!m_mistakes.empty());
    const auto same = std::ranges::find(m_mistakes, before, &Mistake::title);
    choose(same == m_mistakes.end() ? 0 : int(same - m_mistakes.begin()));
}

const Mistake* MistakesView::chosen() const
{
    return m_chosen < std::ssize(m_mistakes) ? &m_mistakes[m_chosen] : nullptr;
}

void MistakesView::choose(int place)
{
    m_chosen = place;
    QList<FigureTable::Row> rows = m_kinds->rows();
    for (int i = 0; i < rows.size(); ++i)
        rows[i].chosen = i == place;
    m_kinds->setRows(rows);
    std::vector<ConcordanceLine> lines;
    for (const Mistake::Example& each : chosen() ? chosen()->examples : std::vector<Mistake::Example>())
        lines.push_back({each.title, each.snippet, each.note});
    m_examples->setLines(std::move(lines));
}

} // namespace spanbench::ui
