#include "ui/workspaces/adjudicate/QueuePanel.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/adjudicate/GainChart.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/QueueModel.h"

#include <QLayout>
#include <QProgressBar>

#include <algorithm>

namespace spanbench::ui {

QueuePanel::QueuePanel(const Session& session, const LiveBoard& board)
    : m_session(session), m_board(board), m_model(new QueueModel(board, this)),
      m_sums(named(paragraph({}, "heading"), "queueSums")), m_bar(progressBar()),
      m_attention(named(button(
                            {}, this,
                            [this] {
                                const ReviewBoard::Sums& sums = m_board.board().sums();
                                setFilter({sums.asked > 0        ? QueueFilter::Discussion
                                           : sums.flagged > 0    ? QueueFilter::Flagged
                                           : sums.openValues > 0 ? QueueFilter::Values
                                                                 : QueueFilter::Audited});
                                emit left();
                            },
                            "link"),
                        "attention")),
      m_audit(named(paragraph({}, "muted"), "audit")), m_search(new SearchBox(tr("Search text or document"))),
      m_shown(named(comboBox({tr("Undecided"), tr("In discussion"), tr("Changed since"), tr("Ruled"), tr("Settled"),
                              tr("The audit"), tr("All disputes"), tr("Unanimous"), tr("Documents"), tr("Overlaps"),
                              tr("Notes and attributes")},
                             "quiet"),
                    "queueShown", tr("What to list"))),
      m_order(
          named(comboBox({tr("By gain"), tr("By repeats"), tr("By document"), tr("By kind"), tr("By label")}, "quiet"),
                "queueOrder", tr("Order"))),
      m_kind(named(comboBox({tr("Any kind")}, "quiet"), "queueKind", tr("Kind"))),
      m_label(named(comboBox({}, "quiet"), "queueLabel", tr("Label"))), m_people(named(button(
                                                                                           {}, this,
                                                                                           [this] {
                                                                                               setFilter({});
                                                                                               emit left();
                                                                                           },
                                                                                           "link"),
                                                                                       "queuePeople")),
      m_rows(named(new RowList(m_model), "queue", tr("Queue")))
{
    for (const DisputeKind kind :
         {DisputeKind::Presence, DisputeKind::Boundary, DisputeKind::Label, DisputeKind::Mixed})
        m_kind->addItem(disputeKindTitle(kind));
    for (QComboBox* box : {m_shown, m_order, m_kind, m_label}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMinimumWidth(60);
        on(box, &QComboBox::activated, this, [this] {
            readFilter();
            emit left();
        });
    }
    scaleFont(m_sums, 0.9);
    m_people->setMinimumWidth(60);
    m_people->hide();
    QLayout* filters = column({row({{m_shown, 1}, {m_order, 1}}, 0), row({{m_kind, 1}, {m_label, 1}}, 0), m_people}, 0);
    setLayout(
        column({column({m_sums, m_bar, new GainChart(board), m_audit, m_attention, m_search, filters}, 6, {0, 0, 8, 0}),
                {m_rows, 1}},
               2, {10, 10, 2, 0}));

    on(m_search, &SearchBox::textChanged, this, &QueuePanel::readFilter);
    on(m_search, &SearchBox::stepped, this, &QueuePanel::stepRow);
    on(m_search, &SearchBox::left, this, &QueuePanel::left);
    on(m_rows, &RowList::rowChosen, this, &QueuePanel::enterRow);
    on(m_rows, &RowList::left, this, &QueuePanel::left);
    on(&board, &LiveBoard::refreshed, this, [this] {
        // Undo, or another window, may open disputes that were closed when the queue was listed.
        if (m_board.board().sums().open > m_openCount && filter().show == QueueFilter::Open && m_model->lacksAny())
            relist(filter(), true);
        else
            showSums();
    });
    on(&board, &LiveBoard::replaced, this, [this] {
        listLabels();
        if (m_board.isReady())
            relist(m_model->filter(), true);
        else
            setFilter({});
    });
}

void QueuePanel::listLabels()
{
    m_label->clear();
    m_label->addItem(tr("Any label"), noLabel);
    for (const Label& each : m_session.ontology().labels())
        m_label->addItem(each.name, each.id);
    m_label->setCurrentIndex(std::max(0, m_label->findData(m_model->filter().label)));
}

void QueuePanel::readFilter()
{
    QueueFilter filter = m_model->filter();
    filter.show = QueueFilter::Show(m_shown->currentIndex());
    filter.order = QueueFilter::Order(m_order->currentIndex());
    filter.kind = m_kind->currentIndex() == 0 ? std::nullopt : std::optional(DisputeKind(m_kind->currentIndex() - 1));
    filter.label = m_label->currentData().toInt();
    filter.text = m_search->text().trimmed();
    relist(filter, false);
}

void QueuePanel::setFilter(const QueueFilter& filter)
{
    const QSignalBlocker blocker(m_search);
    m_search->setText(filter.text);
    m_shown->setCurrentIndex(filter.show);
    m_order->setCurrentIndex(filter.order);
    m_kind->setCurrentIndex(filter.kind ? int(*filter.kind) + 1 : 0);
    m_label->setCurrentIndex(std::max(0, m_label->findData(filter.label)));
    const QString names = m_board.round().namesOf(filter.pair | filter.overruled).join(tr(" and "));
    m_people->setText(
        withoutMnemonics((filter.pair != 0 ? tr("✕  %1 differ") : tr("✕  against %1")).arg(excerpt(names, 30))));
    m_people->setVisible(!names.isEmpty());
    relist(filter, false);
}

void QueuePanel::relist(const QueueFilter& filter, bool keepCurrent)
{
    m_model->list(filter);
    showSums();
    if (keepCurrent && m_board.board().find(m_current))
        setCurrent(m_current);
    else if (m_model->rowCount() > 0)
        enterRow(0);
    else
        moveTo(-1, {});
    if (filter.show == QueueFilter::Audited && !keepCurrent && !m_model->awaitsRuling(m_current))
        advance();
}

void QueuePanel::showSums()
{
    const ReviewBoard::Sums& sums = m_board.board().sums();
    m_openCount = sums.open;
    const Audit::Result audit = m_board.board().audit().result();
    m_sums->setText(m_board.isReady() ? sums.text() : tr("Reading…"));
    m_bar->setRange(0, std::max(1, sums.open + sums.flagged + sums.ruled + sums.settled));
    m_bar->setValue(sums.ruled + sums.settled);
    m_audit->setText(audit.text());
    m_audit->setVisible(audit.checked > 0);
    const bool offersAudit = audit.checked < audit.drawn && filter().show != QueueFilter::Audited;
    m_attention->setText(sums.asked > 0     ? spanbench::tr("%Ln question(s) await you", nullptr, sums.asked)
                         : sums.flagged > 0 ? spanbench::tr("%Ln ruling(s) need another look", nullptr, sums.flagged)
                         : sums.openValues > 0
                             ? spanbench::tr("%Ln value(s) to choose", nullptr, sums.openValues)
                             : tr("Audit %1 of the settled").arg(grouped(audit.drawn - audit.checked)));
    m_attention->setVisible(sums.asked + sums.flagged + sums.openValues > 0 || offersAudit);
}

const QueueFilter& QueuePanel::filter() const
{
    return m_model->filter();
}

void QueuePanel::moveTo(int row, const ReviewItem& item)
{
    m_row = row;
    m_current = item;
    m_rows->showCurrent(row);
    emit currentChanged();
}

void QueuePanel::setCurrent(const ReviewItem& item)
{
    moveTo(m_model->rowOf(item), item);
}

void QueuePanel::enterRow(int row)
{
    const QueueRow& items = m_model->at(row);
    const auto open =
        std::ranges::find_if(items, [this](const ReviewItem& item) { return m_model->awaitsRuling(item); });
    moveTo(row, open == items.end() ? items.front() : *open);
}

bool QueuePanel::stepRow(int direction)
{
    const int next = m_row + direction;
    if (next < 0 || next >= m_model->rowCount())
        return false;
    enterRow(next);
    return true;
}

bool QueuePanel::stepItem(int direction)
{
    if (m_row < 0)
        return stepRow(direction);
    const QueueRow& items = m_model->at(m_row);
    const auto place = std::ranges::find(items, m_current) - items.begin() + direction;
    const int next = m_row + direction;
    if (place >= 0 && place < std::ssize(items))
        moveTo(m_row, items[place]);
    else if (next >= 0 && next < m_model->rowCount())
        moveTo(next, direction > 0 ? m_model->at(next).front() : m_model->at(next).back());
    else
        return false;
    return true;
}

bool QueuePanel::advance()
{
    if (filter().show != QueueFilter::Open && filter().show != QueueFilter::Audited)
        return stepItem(1);
    // Only now, and not when the suggestions come, so that no row moves while the judge is about to choose it.
    m_model->reorderAfter(m_row);
    const int rows = m_model->rowCount();
    for (int count = 0; rows > 0 && count <= rows; ++count) {
        const int place = (std::max(0, m_row) + count) % rows;
        const QueueRow& items = m_model->at(place);
        // Past the current one, so that a dispute that was skipped comes up again only at the end.
        const auto from = count == 0 && m_row >= 0 ? std::ranges::find(items, m_current) + 1 : items.begin();
        if (const auto open =
                std::find_if(from, items.end(), [this](const ReviewItem& item) { return m_model->awaitsRuling(item); });
            open != items.end()) {
            moveTo(place, *open);
            return true;
        }
    }
    return false;
}

std::vector<DocumentRange> QueuePanel::listedDisputes() const
{
    std::vector<DocumentRange> places;
    for (int place = 0; place < m_model->rowCount(); ++place) {
        for (const ReviewItem& item : m_model->at(place)) {
            if (item.type == ReviewItem::Dispute)
                places.emplace_back(item.document, item.extent);
        }
    }
    std::ranges::sort(places, {}, &DocumentRange::start);
    return places;
}

void QueuePanel::focusSearch()
{
    m_search->begin();
}

void QueuePanel::chooseShown()
{
    m_shown->showPopup();
}

void QueuePanel::chooseOrder()
{
    m_order->showPopup();
}

} // namespace spanbench::ui
