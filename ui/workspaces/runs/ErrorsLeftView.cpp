#include "ui/workspaces/runs/ErrorsLeftView.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FigureTable.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QPushButton>
#include <QScrollArea>

namespace spanbench::ui {

ErrorsLeftView::ErrorsLeftView(const Actions& actions)
    : m_advice(named(paragraph({}, "muted"), "errorsAdvice")), m_gain(named(label(), "promptGain")),
      m_interval(named(paragraph({}, "muted"), "promptInterval")),
      m_fixed(named(button(
                        {}, this, [this] { emit changeOpened(); }, "link"),
                    "fixedAndBroken")),
      m_table(named(new FigureTable({tr("F1 to gain"), tr("Errors")}), "errorGroups", tr("Groups of errors"))),
      m_errors(named(new Concordance(false), "groupErrors", tr("The group's errors"))),
      m_note(named(paragraph(), "errorNote"))
{
    scaleFont(m_gain, 1.7, QFont::Bold);
    m_errors->hideColumn(0);
    m_errors->hideColumn(2);
    QScrollArea* groups = scrolling(column({m_table, nullptr}, 0));
    QBoxLayout* remedies = row({}, 4);
    for (const char* id : {"prompt.addRule", "prompt.pin", "prompt.goldIsWrong"})
        remedies->addWidget(button(actions[id], "link", u"%1 (%2)"_s.arg(actions[id]->text(), keyText(actions[id]))));
    remedies->addStretch();
    m_lists = frame(column({heading(tr("What is left, by what it costs")),
                            {groups, 5},
                            heading(tr("The group's errors")),
                            {m_errors, 4},
                            m_note,
                            remedies},
                           6));
    m_body = frame(column({row({m_gain, {m_interval, 1}, m_fixed}, 14), {m_lists, 1}}, 8));
    m_advice->setAlignment(Qt::AlignCenter);
    setLayout(column({m_body, m_advice}, 0, {14, 12, 16, 8}));
    setFocusProxy(m_table);
    on(m_table, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && row != m_group)
            chooseGroup(row);
    });
    on(m_table, &FigureTable::rowChosen, this, [this](int row) {
        chooseGroup(row);
        m_errors->setFocus();
    });
    on(m_errors->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        const ErrorsLeft::Shown* shown = selected();
        m_note->setText(shown ? u"%1 · %2"_s.arg(excerpt(shown->document, 40), excerpt(shown->note, 200)) : QString());
    });
    on(m_errors, &QTableView::activated, this, &ErrorsLeftView::errorOpened);
    showAdvice({});
}

void ErrorsLeftView::showErrors(ErrorsLeft errors, const LayerResult& result)
{
    const auto test = errors.change ? errors.change->test : std::nullopt;
    m_gain->setText(tr("%1 F1").arg(test ? signedPercent(test->difference) : percent(result.f1)));
    m_interval->setText(
        test ? tr("95%: %1 to %2").arg(signedPercent(test->interval.low), signedPercent(test->interval.high)) +
                   (test->isSignificant() ? QString() : u'\n' + tr("within noise"))
             : u"95%: %1\n%2"_s.arg(intervalText(result.interval), excerpt(result.name, 50)));
    m_fixed->setVisible(test.has_value());
    if (errors.change)
        m_fixed->setText(tr("%1 fixed, %2 broken").arg(grouped(errors.change->fixed), grouped(errors.change->broken)));

    const QString before = groupTitle();
    const int line = m_errors->currentIndex().row();
    m_groups = std::move(errors.groups);
    QList<FigureTable::Row> rows;
    for (const ErrorsLeft::Group& group : m_groups)
        rows.append({.name = group.title,
                     .figures = {percent(group.gain), grouped(group.count)},
                     .bar = group.gain / std::max(1e-9, m_groups.front().gain),
                     .color = theme().warning,
                     .tip = group.title});
    m_table->setRows(rows);
    const auto same = std::ranges::find(m_groups, before, &ErrorsLeft::Group::title);
    chooseGroup(same == m_groups.end() ? 0 : int(same - m_groups.begin()));
    if (same != m_groups.end())
        m_errors->setCurrentIndex(m_errors->model()->index(std::clamp(line, 0, int(same->errors.size()) - 1), 1));
    m_body->show();
    m_lists->setVisible(!m_groups.empty());
    m_advice->setText(tr("No error is left."));
    m_advice->setVisible(m_groups.empty());
}

void ErrorsLeftView::showAdvice(const QString& advice)
{
    m_groups.clear();
    m_body->hide();
    m_advice->setText(advice);
    m_advice->show();
}

void ErrorsLeftView::chooseGroup(int group)
{
    m_group = group;
    QList<FigureTable::Row> rows = m_table->rows();
    for (int i = 0; i < rows.size(); ++i)
        rows[i].chosen = i == group;
    m_table->setRows(rows);
    m_table->setCurrentCell(group, 0);
    std::vector<ConcordanceLine> lines;
    for (const ErrorsLeft::Shown& each :
         group < std::ssize(m_groups) ? m_groups[group].errors : std::vector<ErrorsLeft::Shown>())
        lines.push_back({each.document, each.snippet, each.note});
    m_errors->setLines(std::move(lines));
    m_errors->setCurrentIndex(m_errors->model()->index(0, 1));
}

QString ErrorsLeftView::groupTitle() const
{
    return m_group < std::ssize(m_groups) ? m_groups[m_group].title : QString();
}

const ErrorsLeft::Shown* ErrorsLeftView::selected() const
{
    const int line = m_errors->currentIndex().row();
    return m_group < std::ssize(m_groups) && line >= 0 && line < std::ssize(m_groups[m_group].errors)
               ? &m_groups[m_group].errors[line]
               : nullptr;
}

const ErrorCase& ErrorsLeftView::error() const
{
    if (!selected())
        throw Error(Error::Refused, tr("Choose an error first. They show once a run on dev is selected."));
    return selected()->error;
}

} // namespace spanbench::ui
