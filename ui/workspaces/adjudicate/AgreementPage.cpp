#include "ui/workspaces/adjudicate/AgreementPage.h"

#include "core/project/Judging.h"
#include "core/review/Queue.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Headline.h"
#include "ui/widgets/HeatDelegate.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LiveIntervals.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"
#include "ui/workspaces/adjudicate/AgreementFigures.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QLayout>

namespace spanbench::ui {

namespace {

enum Measure { ExactF1, RelaxedF1, OverlapF1, CohensKappa };

} // namespace

AgreementPage::AgreementPage(const Session& session, const LiveBoard& board)
    : m_session(session), m_board(board), m_scope(named(paragraph({}, "muted"), "agreementScope")),
      m_exact(new Headline("pairwiseF1", tr("pairwise F1"),
                           tr("Twice the exact matches of all pairs, over all their spans."))),
      m_relaxed(new Headline("relaxedPairwiseF1", tr("relaxed pairwise F1"),
                             tr("Each edge may be off by 1 to 6 characters, by the span's length."))),
      m_overlap(new Headline("overlapPairwiseF1", tr("overlap F1"),
                             tr("Two spans match if they have the same label and share a character."))),
      m_unitizing(new Headline(
          "unitizingAlpha", tr("unitizing α"),
          tr("Krippendorff's α for unitizing: the further apart two spans' edges, the more they differ."))),
      m_alpha(
          new Headline("alpha", tr("Krippendorff's α"), tr("Nominal, over the characters that are not white space."))),
      m_fleiss(new Headline("fleiss", tr("Fleiss' κ"), tr("Over the characters that are not white space."))),
      m_measure(named(comboBox({tr("exact F1"), tr("relaxed F1"), tr("overlap F1"), tr("Cohen's κ")}, "quiet"),
                      "measure", tr("Measure"))),
      m_label(named(comboBox({}, "quiet"), "matrixLabel", tr("Label"))),
      m_matrix(named(new QTableWidget, "pairs", tr("Pair by pair"))),
      m_labels(named(new FigureTable({tr("overlap"), tr("relaxed"), tr("exact")}), "labelAgreement",
                     tr("Agreement by label"))),
      m_against(named(new FigureTable({u"P"_s, u"R"_s, u"F1"_s}), "againstRulings", tr("Against the rulings")))
{
    m_intervals = new LiveIntervals(this);
    on(m_intervals, &LiveIntervals::changed, this, &AgreementPage::reload);
    setUpTable(m_matrix);
    m_matrix->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_matrix->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_matrix->verticalHeader()->show();
    m_matrix->verticalHeader()->setMaximumWidth(180);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 4);
    m_matrix->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_matrix->horizontalHeader()->setStretchLastSection(false);
    m_matrix->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_matrix->horizontalHeader()->setMinimumSectionSize(56);
    m_matrix->setCornerButtonEnabled(false);
    m_matrix->setItemDelegate(new HeatDelegate(m_matrix));
    m_matrix->viewport()->setCursor(Qt::PointingHandCursor);
    QLayout* pairs = column({row({heading(tr("Pair by pair")), nullptr, m_measure, m_label}), m_matrix,
                             row({heading(tr("In the disputes you ruled"))}, 0, {0, 16, 0, 0}), m_against, nullptr},
                            4);
    setLayout(column({scrolling(
        column({row({{m_exact, 1}, {m_relaxed, 1}, {m_overlap, 1}, {m_unitizing, 1}, {m_alpha, 1}, {m_fleiss, 1}}),
                m_scope,
                {row({{pairs, 1}, {column({heading(tr("Label by label")), m_labels, nullptr}, 4), 1}}, 40), 1}},
               14, {20, 14, 20, 14}))}));
    setFocusProxy(m_matrix);

    for (const Headline* figure : {m_exact, m_relaxed, m_overlap, m_unitizing, m_alpha, m_fleiss})
        on(figure, &Headline::clicked, this, [this] { emit queueRequested({QueueFilter::Disputes}); });
    for (const QComboBox* box : {m_measure, m_label})
        on(box, &QComboBox::activated, this, &AgreementPage::showMatrix);
    const auto openPair = [this](int a, int b) {
        if (a != b)
            emit queueRequested({.show = QueueFilter::Disputes,
                                 .label = m_label->isEnabled() ? m_label->currentData().toInt() : noLabel,
                                 .pair = memberBit(a) | memberBit(b)});
    };
    on(m_matrix, &QTableWidget::cellClicked, this, openPair);
    on(m_matrix, &QTableWidget::cellActivated, this, openPair);
    on(m_labels, &FigureTable::rowChosen, this, [this](int place) {
        emit queueRequested({.show = QueueFilter::Disputes, .label = m_session.ontology().labels()[place].id});
    });
    on(m_against, &FigureTable::rowChosen, this,
       [this](int place) { emit queueRequested({.show = QueueFilter::Ruled, .overruled = memberBit(place)}); });
    on(&board, &LiveBoard::replaced, this, [this] {
        m_unitizingIsStale = true;
        if (!m_board.isReady())
            m_job.abandon();
        if (!m_board.isReady() || !isVisible())
            m_unitizing->setFigure(u"…"_s, {});
        reload();
    });
    on(&board, &LiveBoard::refreshed, this, &AgreementPage::reload);
}

void AgreementPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void AgreementPage::reload()
{
    if (!isVisible())
        return;
    const Agreement& agreement = m_board.board().agreement();
    QString scope = tr("Over the %1 that two or more have finished. Click any figure for its disputes.")
                        .arg(countedDocuments(agreement.documents()));
    if (const QString& start = m_board.round().startingPoint; !start.isEmpty())
        scope += tr(" The annotators started from the spans of “%1”, which inflates their agreement.").arg(start);
    if (m_board.round().allowsSuggestions)
        scope += tr(" The annotators were allowed suggestions, which inflates their agreement.");
    m_scope->setText(scope);
    const Intervals intervals = m_intervals->of(agreement.tallies());
    m_exact->setFigure(percent(agreement.total().exact().f1()), agreementRange(intervals.exact));
    m_relaxed->setFigure(percent(agreement.total().relaxed().f1()), agreementRange(intervals.relaxed));
    m_overlap->setFigure(percent(agreement.total().overlap().f1()), {});
    measureUnitizing();
    m_alpha->setFigure(agreement.alpha().text(), agreement.alpha().reason);
    const Coefficient fleiss = agreement.fleiss();
    m_fleiss->setFigure(fleiss.text(), fleiss.value ? tr("on the %1 that %2 finished")
                                                          .arg(countedDocuments(agreement.fleissDocuments()))
                                                          .arg(agreement.fleissRaters())
                                                    : fleiss.reason);
    m_against->setRows(rowsAgainstRulings(m_board.board()));
    showLabels();
    showMatrix();
}

void AgreementPage::measureUnitizing()
{
    if (!m_unitizingIsStale || m_job.isRunning() || !m_board.isReady())
        return;
    m_unitizingIsStale = false;
    const auto work = [round = m_board.round()](const Project& project, Progress& progress) {
        return unitizingAlpha(project, round, progress).value();
    };
    m_job.start(m_session.inBackground(work), [this](const Coefficient& alpha) {
        m_unitizing->setFigure(alpha.text(), alpha.reason);
        reload();
    });
}

void AgreementPage::showLabels()
{
    const QVariant chosen = m_label->currentData();
    m_label->clear();
    m_label->addItem(tr("all labels"), noLabel);
    const auto tallies = m_board.board().agreement().labels();
    QList<FigureTable::Row> rows;
    for (const Label& each : m_session.ontology().labels()) {
        const Tally tally = tallies.value(each.id);
        m_label->addItem(excerpt(each.name, 30), each.id);
        rows.append(
            {.name = each.name,
             .figures = {percent(tally.overlap().f1()), percent(tally.relaxed().f1()), percent(tally.exact().f1())},
             .bar = tally.exact().f1().value_or(0),
             .color = labelColor(each),
             .tip = tr("%1: over all pairs, %2 of %3 spans have an exact partner.")
                        .arg(each.name, grouped(2 * tally.exactMatches), grouped(tally.reference + tally.predicted))});
    }
    m_label->setCurrentIndex(std::max(0, m_label->findData(chosen)));
    m_labels->setRows(rows);
}

void AgreementPage::showMatrix()
{
    const Round& shown = m_board.board().round();
    const QStringList names = shown.namesOf(~MemberSet(0));
    const int measure = m_measure->currentIndex();
    const LabelId only = m_label->currentData().toInt();
    m_label->setEnabled(measure != CohensKappa);
    m_matrix->setRowCount(shown.size());
    m_matrix->setColumnCount(shown.size());
    m_matrix->setHorizontalHeaderLabels(names);
    m_matrix->setVerticalHeaderLabels(names);
    m_matrix->clearContents();
    for (const Agreement::Pair& pair : m_board.board().agreement().pairs()) {
        const Tally tally = only == noLabel ? pair.total : pair.labels.value(only);
        const Coefficient figure = measure == CohensKappa ? pair.kappa()
                                                          : Coefficient{(measure == ExactF1     ? tally.exact()
                                                                         : measure == RelaxedF1 ? tally.relaxed()
                                                                                                : tally.overlap())
                                                                            .f1()};
        auto* cell = new QTableWidgetItem(measure == CohensKappa ? figure.text() : percent(figure.value));
        cell->setData(HeatDelegate::HeatRole, figure.value.value_or(0));
        cell->setToolTip(plainTip(tr("%1 in common. %2").arg(countedDocuments(pair.documents), figure.reason)));
        m_matrix->setItem(pair.first, pair.second, cell);
        m_matrix->setItem(pair.second, pair.first, cell->clone());
    }
    m_matrix->setFixedHeight(m_matrix->horizontalHeader()->sizeHint().height() + m_matrix->verticalHeader()->length() +
                             14);
}

} // namespace spanbench::ui
