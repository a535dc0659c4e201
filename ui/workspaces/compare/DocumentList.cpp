#include "ui/workspaces/compare/DocumentList.h"

#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/compare/DocumentModel.h"

#include <QCheckBox>
#include <QRegularExpression>
#include <QScrollBar>

namespace spanbench::ui {

namespace {

/// As many documents as can be searched within a blink.
constexpr int firstReach = 30'000;

} // namespace

DocumentList::DocumentList(Session& session, const LiveScore& score)
    : m_session(session), m_score(score), m_model(new DocumentModel(session, score, this)),
      m_search(new SearchBox(tr("Search text, label: or error:"))), m_count(named(heading({}), "documentCount")),
      m_notice(named(paragraph({}, "muted"), "listNotice")),
      m_order(named(comboBox({tr("Worst first"), tr("Most errors"), tr("Best first"), tr("File order")}, "quiet"),
                    "order", tr("Order of documents"))),
      m_onlyDifferences(named(new QCheckBox(tr("Only with differences")), "onlyDifferences")),
      m_table(named(new RowList(m_model), "documents", tr("Documents")))
{

    m_search->setToolTip(
        plainTip(tr("words  \"a phrase\"  /pattern/  label:NAME  note:WORD  attr:NAME=VALUE  is:unsure\n"
                    "error:missed  split:test\n"
                    "is:scored  is:failed  is:partial  is:dropped  is:left-out  is:edited")));

    m_order->setFocusPolicy(Qt::TabFocus);
    m_notice->hide();
    setLayout(column({row({m_search}, 0, {0, 0, 8, 0}),
                      row({m_count, nullptr, m_order}, 2, {2, 0, 4, 0}),
                      m_hits,
                      m_onlyDifferences,
                      m_notice,
                      {m_table, 1}},
                     6, {10, 10, 2, 0}));

    m_relistSoon.setSingleShot(true);
    m_relistSoon.setInterval(400);
    on(&m_relistSoon, &QTimer::timeout, this, &DocumentList::relist);
    on(&score, &LiveScore::replaced, this, &DocumentList::relist);
    session.whenCatalogChanges(this, Session::Splits, [this] {
        if (query().contains(u"split:"))
            m_relistSoon.start();
    });
    on(&score, &LiveScore::rescored, this, [this](LayerId layer) {
        if (m_session.layer(layer).role == Role::Model && !m_relistSoon.isActive())
            m_relistSoon.start();
    });
    on(m_search, &QLineEdit::textChanged, this, [this] {
        m_followTop = m_followTop || !query().trimmed().isEmpty();
        relist();
        emit queryChanged();
    });
    on(m_order, &QComboBox::activated, this, [this] {
        m_followTop = true;
        relist();
        emit left();
    });
    m_onlyDifferences->setFocusPolicy(Qt::TabFocus);
    on(m_onlyDifferences, &QCheckBox::toggled, this, [this] {
        m_followTop = m_onlyDifferences->isChecked() && m_score.board().document(m_current).differenceCount() == 0;
        relist();
    });
    on(m_table, &RowList::rowChosen, this, [this](int row) { setCurrent(m_model->documentAt(row)); });
    on(m_table, &RowList::left, this, &DocumentList::left);
    on(m_search, &SearchBox::left, this, &DocumentList::left);
    on(m_search, &SearchBox::stepped, this, [this](int direction) { step(direction); });
}

void DocumentList::relist()
{
    const auto filter = attempt([&] { return DocumentFilter::parse(query(), m_session.ontology()); });
    m_notice->setText(filter ? QString() : filter.error());
    m_notice->setVisible(!filter);
    if (!filter)
        return m_job.abandon();
    if (!m_score.isReady()) {
        m_job.abandon();
        // Scoring a large dataset takes a moment, in which it can be read as it comes.
        if (m_session.dataset().documentCount > firstReach && m_model->rowCount() == 0 && query().isEmpty())
            list({}, DocumentOrder::AsInFile, firstReach);
        return;
    }
    // With nothing to score against, F1 cannot order anything.
    const auto order = m_score.prediction().id == 0 ? DocumentOrder::AsInFile : DocumentOrder(m_order->currentIndex());
    m_order->setVisible(m_score.prediction().id != 0);
    m_onlyDifferences->setVisible(m_score.prediction().id != 0);
    list(*filter, order, filter->asksOfText() ? firstReach : std::numeric_limits<int>::max());
}

void DocumentList::list(const DocumentFilter& filter, DocumentOrder order, int reach)
{
    Dataset dataset = m_session.dataset();
    const bool complete = reach >= dataset.documentCount;
    dataset.documentCount = std::min(reach, dataset.documentCount);
    const bool onlyDifferences = m_onlyDifferences->isChecked() && m_score.isReady() && m_score.prediction().id != 0;
    const auto work = [=, board = m_score.board()](const Project& project, Progress& progress) {
        std::vector<DocumentIndex> documents = listDocuments(project, dataset, board, filter, order, progress);
        if (onlyDifferences)
            std::erase_if(documents,
                          [&](DocumentIndex document) { return board.document(document).differenceCount() == 0; });
        return documents;
    };
    m_job.start(m_session.inBackground(work), [=, this](std::vector<DocumentIndex> documents) {
        emit searched(filter);
        if (complete)
            m_hits->count(filter, {m_score.reference().id, m_score.prediction().id}, documents);
        showListed(std::move(documents), complete);
        if (!complete && m_score.isReady())
            list(filter, order, std::numeric_limits<int>::max());
    });
}

void DocumentList::showListed(std::vector<DocumentIndex> documents, bool complete)
{
    const int total = m_session.dataset().listedCount();
    const int count = int(documents.size());
    m_count->setText(!complete        ? tr("%1 so far").arg(grouped(count))
                     : count == total ? countedDocuments(total)
                                      : tr("%1 of %2").arg(grouped(count), grouped(total)));
    m_notice->setText(tr("No document matches. Press Esc in the search box to see them all."));
    m_notice->setVisible(count == 0 && total > 0 && complete);

    const int scrolled = m_table->verticalScrollBar()->value();
    emit listed(documents);
    m_model->setDocuments(std::move(documents));
    m_table->verticalScrollBar()->setValue(scrolled);
    const bool follows = count > 0 && (m_followTop || m_current < 0);
    if (follows)
        moveTo(m_model->documentAt(0));
    selectRow(follows);
    // Once there is something to read, later replies must not take it away.
    if (count > 0 && complete && (isScored(m_score.board().document(m_current).scope) || m_score.prediction().id == 0))
        m_followTop = false;
}

void DocumentList::selectRow(bool scroll)
{
    m_table->showCurrent(m_model->rowOf(m_current), scroll);
}

void DocumentList::moveTo(DocumentIndex document)
{
    if (std::exchange(m_current, document) != document)
        emit currentChanged();
}

void DocumentList::setCurrent(DocumentIndex document)
{
    m_followTop = false;
    moveTo(document);
    selectRow(true);
}

void DocumentList::startOver()
{
    m_job.abandon();
    m_model->setDocuments({});
    emit listed({});
    m_count->setText(tr("Reading…"));
    m_followTop = true;
    moveTo(-1);
}

bool DocumentList::step(int direction, bool withDifferences)
{
    for (int row = m_model->rowOf(m_current) + direction; row >= 0 && row < m_model->rowCount(); row += direction) {
        const DocumentIndex document = m_model->documentAt(row);
        if (!withDifferences || m_score.board().document(document).differenceCount() > 0) {
            setCurrent(document);
            return true;
        }
    }
    return false;
}

QString DocumentList::query() const
{
    return m_search->text();
}

void DocumentList::setQuery(const QString& query)
{
    m_search->setText(query);
}

void DocumentList::toggleTerm(const QString& key, const QString& value)
{
    const QRegularExpression sameKey(uR"re((?<!\S)%1:("(?:[^"]|"")*"|\S*) ?)re"_s.arg(key));
    const QString term = DocumentFilter::term(key, value);
    const bool present = sameKey.match(query()).captured().trimmed() == term;
    setQuery((query().remove(sameKey).trimmed() + u' ' + (present ? QString() : term)).trimmed());
}

void DocumentList::toggleOnlyDifferences()
{
    m_onlyDifferences->toggle();
}

void DocumentList::focusSearch()
{
    m_search->begin();
}

void DocumentList::chooseOrder()
{
    if (m_order->isVisible())
        m_order->showPopup();
}

} // namespace spanbench::ui
