#include "ui/workspaces/compare/DifferencePanel.h"

#include "core/runs/agents/Entity.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace spanbench::ui {

DifferenceModel::DifferenceModel(const DocumentPair& pair, const Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_pair(pair), m_session(session)
{
}

void DifferenceModel::reload()
{
    beginResetModel();
    m_differences = m_pair.differenceCount();
    m_dropped = Remarks::of(m_pair.prediction).dropped;
    endResetModel();
}

std::optional<Range> DifferenceModel::nearMatch(int row) const
{
    const auto range = m_dropped.value(row - m_differences).nearMatch;
    // It may come from a file, which nothing has checked.
    return range && range->start >= 0 && !range->isEmpty() && range->end <= m_pair.document.text.length()
               ? range
               : std::nullopt;
}

int DifferenceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_differences + int(m_dropped.size());
}

int DifferenceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 3;
}

QString DifferenceModel::describe(const SpanList& spans) const
{
    constexpr int most = 8;
    const bool wholeDocuments = m_session.ontology().structure == Structure::WholeDocument;
    QStringList parts;
    for (size_t i = 0; i < std::min<size_t>(spans.size(), most); ++i) {
        const QString name = m_session.ontology().label(spans[i].label).name;
        const QString text = excerpt(m_pair.document.text.slice(spans[i].range()), 200);
        parts << (wholeDocuments ? name : u"%1  ·  %2"_s.arg(isolated(text), name));
    }
    return parts.isEmpty() ? u"–"_s : parts.join(u";   "_s) + (spans.size() > most ? u" …"_s : QString());
}

QString DifferenceModel::cell(int row, int column) const
{
    if (row >= m_differences) {
        const DroppedSpan& span = m_dropped[row - m_differences];
        const auto near = nearMatch(row);
        const QString offer = near ? tr(" Near match: %1").arg(excerpt(m_pair.document.text.slice(*near))) : QString();
        return std::array{tr("Dropped from reply"), span.reason + offer,
                          u"%1  ·  %2"_s.arg(isolated(span.text), span.label)}[column];
    }
    if (row >= m_pair.differenceCount())
        return {};
    return column == 0 ? m_pair.kindTitle(row)
                       : describe(column == 1 ? m_pair.referenceSpans(row) : m_pair.predictedSpans(row));
}

QVariant DifferenceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return cell(index.row(), index.column());
    if (role == Qt::ToolTipRole && index.column() > 0)
        return plainTip(cell(index.row(), index.column()));
    return role == Qt::ForegroundRole && index.row() >= m_differences ? theme().muted : QVariant();
}

QVariant DifferenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Difference"), tr("Reference"), tr("Prediction")}.value(section);
}

DifferencePanel::DifferencePanel(const DocumentPair& pair, const Session& session, const LiveScore& score)
    : m_pair(pair), m_score(score), m_model(new DifferenceModel(pair, session, this)),
      m_title(named(new ElidedLabel("heading"), "documentTitle")),
      m_figures(named(label({}, "muted"), "documentScore")), m_notice(named(paragraph({}, "muted"), "documentNotice")),
      m_story(named(paragraph(), "story")),
      m_table(named(new QTableView, "differences", tr("Differences in this document")))
{
    m_table->setModel(m_model);
    setUpTable(m_table);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setMinimumHeight(40);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(0, QHeaderView::Fixed);
    header->resizeSection(0, fontMetrics().horizontalAdvance(tr("Boundary, too short")) + 28);
    m_notice->setContentsMargins(7, 0, 7, 0);
    m_story->setContentsMargins(7, 0, 7, 0);
    setLayout(
        column({row({{m_title, 1}, m_figures}, 12, {7, 0, 7, 0}), m_notice, m_story, {m_table, 1}}, 4, {8, 8, 8, 0}));

    on(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (m_selecting || !index.isValid())
            return;
        if (index.row() < m_pair.differenceCount())
            emit differenceChosen(index.row());
        else if (const auto range = m_model->nearMatch(index.row()))
            emit textChosen(*range);
    });
    on(m_table, &QTableView::clicked, this, &DifferencePanel::left);
    on(m_table, &QTableView::activated, this, &DifferencePanel::left);
    on(&score, &LiveScore::replaced, this, &DifferencePanel::showScore);
    on(&score, &LiveScore::rescored, this, &DifferencePanel::showScore);
}

void DifferencePanel::reload()
{
    m_model->reload();
    const Document& document = m_pair.document;
    m_title->setText(
        document.text.length() == 0
            ? QString()
            : excerpt(document.title() + (document.split.isEmpty() ? QString() : u" · "_s + document.split), 100));
    m_notice->setText(notice());
    m_notice->setVisible(!m_notice->text().isEmpty());
    setRole(m_notice, isBroken(m_pair.prediction.state) ? "error" : "muted");
    m_table->horizontalHeader()->setVisible(m_model->rowCount() > 0);
    showScore();
}

void DifferencePanel::showScore()
{
    const auto figures = [](const Counts& counts) {
        return u"P %1  R %2  F1 %3"_s.arg(percent(counts.precision()), percent(counts.recall()), percent(counts.f1()));
    };
    const DocumentScore score = m_score.board().document(m_pair.document.index);
    const Tally tally = score.total();
    m_figures->setText(isScored(score.scope) && m_pair.document.text.length() > 0
                           ? tr("exact  %1      relaxed  %2").arg(figures(tally.exact()), figures(tally.relaxed()))
                           : QString());
}

QString DifferencePanel::notice() const
{
    if (m_pair.document.text.length() == 0)
        return {};
    const Remarks remarks = Remarks::of(m_pair.prediction);
    QStringList parts;
    if (m_pair.prediction.state == State::Failed)
        parts << (m_pair.isJudged() ? tr("Failed, which counts as an empty prediction.") : tr("The reply failed."));
    if (!remarks.error.isEmpty())
        parts << excerpt(remarks.error, 260);
    parts << remarks.repairs.mid(0, 4);
    if (!m_pair.isJudged())
        parts
            << tr("“%1” has not finished this document, so it is left out of the score, and nothing in it is an error.")
                   .arg(m_score.reference().name);
    else if (m_pair.hasPrediction() && m_pair.differenceCount() == 0 && m_pair.prediction.state != State::Failed)
        parts << tr("The two layers agree on this document.");
    return parts.join(u' ');
}

void DifferencePanel::setCurrent(int difference)
{
    const QScopedValueRollback selecting(m_selecting, true);
    m_table->selectionModel()->setCurrentIndex(m_model->index(difference, 0),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void DifferencePanel::showStories(const SpanList& spans)
{
    const SpanList& predicted = m_pair.prediction.spans;
    QStringList steps;
    for (const Span& span : spans) {
        if (contains(predicted, span) && steps.isEmpty())
            steps = storyOf(*std::lower_bound(predicted.begin(), predicted.end(), span));
    }
    m_story->setText(steps.join(u"  →  "_s));
    m_story->setVisible(!steps.isEmpty());
}

} // namespace spanbench::ui
