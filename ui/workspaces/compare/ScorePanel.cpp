#include "ui/workspaces/compare/ScorePanel.h"

#include "core/analysis/DocumentFilter.h"
#include "core/project/DatasetEditing.h"
#include "core/scoring/Measures.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FigureTable.h"
#include "ui/widgets/Headline.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LiveIntervals.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/compare/OtherMeasures.h"

#include <QSlider>
#include <Qt>

namespace spanbench::ui {
namespace {

constexpr QMargins inset(4, 0, 4, 0);

QString describe(const Counts& counts)
{
    return tr("P %1  R %2  F1 %3  (%4 right, %5 wrong, %6 not found)")
        .arg(percent(counts.precision()), percent(counts.recall()), percent(counts.f1()), grouped(counts.tp),
             grouped(counts.fp), grouped(counts.fn));
}

} // namespace

ScorePanel::ScorePanel(Session& session, const Actions& actions, const LiveScore& score)
    : m_session(session), m_actions(actions), m_score(score),
      m_exact(new Headline("exactF1", tr("exact F1"), tr("Start, end and label are equal."))),
      m_relaxed(
          new Headline("relaxedF1", tr("relaxed F1"),
                       tr("The label is equal, and each edge is within 1 to 6 characters, by the span's length."))),
      m_overlap(new Headline("overlapF1", tr("overlap F1"), Measure::meaningOf(Measure::Overlap))),
      m_title(named(heading({}), "scoreTitle")), m_advice(named(paragraph({}, "muted"), "scoreAdvice")),
      m_review(button(actions["run.review"])), m_sameModel(named(paragraph(), "sameModel")),
      m_asImported(named(paragraph(), "asImported")), m_ceiling(named(paragraph({}, "muted"), "ceiling")),
      m_errors(named(new FigureTable({QString()}), "errorKinds", tr("Errors by kind"))),
      m_matching(named(comboBox({tr("exact"), tr("relaxed"), tr("overlap")}, "quiet"), "matching",
                       tr("Matching for each label"))),
      m_labels(named(new FigureTable({u"P"_s, u"R"_s, u"F1"_s}), "labelScores", tr("Score by label"))),
      m_threshold(named(label({}, "muted"), "threshold")),
      m_confidence(named(new QSlider(Qt::Horizontal), "confidence", tr("Least confidence"))),
      m_intervals(new LiveIntervals(this)), m_importedIntervals(new LiveIntervals(this))
{
    for (const LiveIntervals* intervals : {m_intervals, m_importedIntervals})
        on(intervals, &LiveIntervals::changed, this, &ScorePanel::reload);
    m_matching->setFocusPolicy(Qt::TabFocus);
    m_asImported->setToolTip(
        plainTip(tr("Correcting gold beside a model flatters that model. This is its score against "
                    "the reference before any edit.")));
    for (QLabel* text : {m_advice, m_sameModel, m_asImported, m_ceiling})
        text->setContentsMargins(inset);
    for (const Headline* figure : {m_exact, m_relaxed, m_overlap})
        on(figure, &Headline::clicked, this, [this] { emit termChosen(u"is"_s, u"scored"_s); });
    m_errorsPart = frame(column({row({heading(tr("Errors · click to filter"))}, 0, {4, 10, 4, 2}), m_errors}, 2));
    m_scores = frame(column({row({{m_exact, 1}, {m_relaxed, 1}, {m_overlap, 1}}, 0),
                             row({makeLink("scored", u"scored"_s), makeLink("failed", u"failed"_s),
                                  makeLink("leftOut", u"left-out"_s), nullptr},
                                 0),
                             row({makeLink("partial", u"partial"_s), makeLink("dropped", u"dropped"_s),
                                  makeLink("edited", u"edited"_s), nullptr},
                                 0),
                             new OtherMeasures(session, score), m_sameModel, m_asImported, m_ceiling,
                             row({m_threshold, {m_confidence, 1}}, 6, inset), m_errorsPart},
                            2));
    setWidget(frame(column({row({m_title}, 0, inset), m_advice, row({m_review, nullptr}, 0, {4, 2, 4, 2}), m_scores,
                            row({heading(tr("Labels")), nullptr, m_matching}, 0, {4, 8, 0, 0}), m_labels, nullptr},
                           2, {10, 12, 8, 10})));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    on(&score, &LiveScore::replaced, this, &ScorePanel::reload);
    on(&score, &LiveScore::rescored, this, &ScorePanel::reload);
    session.whenCatalogChanges(this, Session::Labels | Session::Layers, [this] { reload(); });
    on(m_matching, &QComboBox::currentIndexChanged, this, &ScorePanel::reload);
    m_confidence->setRange(0, 100);
    m_confidence->setSingleStep(5);
    m_confidence->setFocusPolicy(Qt::TabFocus);
    on(m_confidence, &QSlider::valueChanged, this, [this](int least) {
        Layer layer = m_score.prediction();
        if (std::exchange(layer.minConfidence, least) != least)
            m_session.announce(updateLayer(m_session.project(), layer));
    });
    on(m_matching, &QComboBox::activated, this, &ScorePanel::left);
    on(m_errors, &FigureTable::rowChosen, this,
       [this](int row) { emit termChosen(u"error"_s, errorKindKey(errorKinds.at(row))); });
    on(m_labels, &FigureTable::rowChosen, this,
       [this](int row) { emit termChosen(u"label"_s, m_labels->rows()[row].name); });
}

QPushButton* ScorePanel::makeLink(const char* name, const QString& state)
{
    QPushButton* link = named(button(
                                  {}, this, [this, state] { emit termChosen(u"is"_s, state); }, "link"),
                              name);
    link->setCursor(Qt::PointingHandCursor);
    scaleFont(link, 0.93);
    m_links.insert(state, link);
    return link;
}

void ScorePanel::setQuery(const QString& query)
{
    m_query = u' ' + query + u' ';
    reload();
}

bool ScorePanel::isChosen(const QString& key, const QString& value) const
{
    return m_query.contains(u' ' + DocumentFilter::term(key, value) + u' ');
}

void ScorePanel::reload()
{
    const Score& score = m_score.board().score();
    const bool compared = m_score.prediction().id != 0;
    m_title->setText(m_score.split().isEmpty() ? tr("Score")
                                               : tr("Score · split %1").arg(excerpt(m_score.split(), 20)));
    m_scores->setVisible(compared);
    m_matching->setVisible(compared);
    showReviewOffer(score);
    const Intervals intervals = m_intervals->of(score.tallies);
    for (const auto& [headline, counts, interval] : {std::tuple(m_exact, score.total.exact(), intervals.exact),
                                                     std::tuple(m_relaxed, score.total.relaxed(), intervals.relaxed),
                                                     std::tuple(m_overlap, score.total.overlap(), intervals.overlap)}) {
        headline->setFigure(m_score.isReady() || score.documents > 0 ? percent(counts.f1()) : u"…"_s,
                            u"%1\nP %2\nR %3"_s.arg(interval      ? intervalText(interval)
                                                    : counts.f1() ? u"…"_s
                                                                  : u"–"_s,
                                                    percent(counts.precision()), percent(counts.recall())),
                            tr("The 95% interval of F1, and then precision and recall.") + u'\n' + describe(counts));
    }
    const QSignalBlocker blocker(m_confidence);
    m_confidence->setValue(m_session.layer(m_score.prediction().id).minConfidence);
    m_confidence->setVisible(m_score.board().hasConfidences());
    m_threshold->setVisible(m_score.board().hasConfidences());
    m_threshold->setText(tr("Confidence ≥ %1").arg(m_confidence->value() / 100.0, 0, 'f', 2));
    showScope(score);
    showErrors(score);
    showLabels(score);
}

void ScorePanel::showReviewOffer(const Score& score)
{
    const bool compared = m_score.prediction().id != 0;
    const bool waits = compared && score.unfinished > 0;
    m_advice->setVisible(!compared || waits);
    m_advice->setText(!compared ? tr("There is no prediction to score yet.")
                                : tr("“%1” has yet to finish %2. Nothing there counts as an error.")
                                      .arg(excerpt(m_score.reference().name, 30), countedDocuments(score.unfinished)));
    m_review->setVisible(waits && m_score.prediction().role == Role::Model);
    m_errorsPart->setVisible(!waits || score.documents > 0);
}

void ScorePanel::showScope(const Score& score)
{
    const auto link = [&](const QString& state, int count, const QString& text, bool always) {
        m_links[state]->setText(text);
        m_links[state]->setEnabled(count > 0);
        m_links[state]->setVisible(always || count > 0);
    };
    const int edited = m_score.board().editedCount();
    link(u"scored"_s, score.documents, tr("%1 scored").arg(grouped(score.documents)), true);
    link(u"failed"_s, score.failed, tr("%1 failed").arg(grouped(score.failed)), true);
    link(u"left-out"_s, score.leftOut, tr("%1 left out").arg(grouped(score.leftOut)), true);
    link(u"partial"_s, score.partial, tr("%1 partial").arg(grouped(score.partial)), false);
    link(u"dropped"_s, score.dropped, spanbench::tr("%Ln span(s) dropped", nullptr, score.dropped), false);
    link(u"edited"_s, edited, tr("%1 edited").arg(grouped(edited)), false);

    m_sameModel->setText(describeSameModel(score));
    m_sameModel->setVisible(score.fromSameModel > 0);

    const Score imported = m_score.board().scoreAsImported();
    const Tally& before = imported.total;
    // Gold that began as plain text has nothing to be held against, and edits outside the score leave it as it was.
    m_asImported->setVisible(edited > 0 && imported.documents > 0 && before != score.total);
    m_asImported->setText(
        tr("Against “%1” as imported: exact %2, relaxed %3")
            .arg(excerpt(m_score.reference().name, 30), percent(before.exact().f1()), percent(before.relaxed().f1())));
    if (const auto interval = m_importedIntervals->of(edited > 0 ? imported.tallies : TallyCounts()); interval.exact)
        m_asImported->setText(m_asImported->text() +
                              u" (95%: %1, %2)"_s.arg(intervalText(interval.exact), intervalText(interval.relaxed)));
    m_ceiling->setVisible(m_score.prediction().mergeGap > 0);
    m_ceiling->setText(tr("With merge gap %1, a perfect model would get an exact F1 of %2.")
                           .arg(m_score.prediction().mergeGap)
                           .arg(percent(score.ceiling.f1())));
}

void ScorePanel::showErrors(const Score& score)
{
    const double most = std::max(1, std::ranges::max(score.errors));
    QList<FigureTable::Row> rows;
    for (const ErrorKind kind : errorKinds) {
        const int count = score.errors[size_t(kind)];
        const bool severe = kind == ErrorKind::Missed || kind == ErrorKind::Spurious;
        rows.append({.name = errorKindTitle(kind),
                     .figures = {grouped(count)},
                     .bar = count / most,
                     .color = severe ? theme().bad : theme().warning,
                     .chosen = isChosen(u"error"_s, errorKindKey(kind))});
    }
    m_errors->setRows(rows);
}

void ScorePanel::showLabels(const Score& score)
{
    const auto keys = labelKeys(m_session.ontology(), m_actions);
    QList<FigureTable::Row> rows;
    for (const Label& label : m_session.ontology().labels()) {
        const Tally tally = score.labels.value(label.id);
        const Counts counts =
            std::array{tally.exact(), tally.relaxed(), tally.overlap()}.at(m_matching->currentIndex());
        rows.append(
            {.name = label.name,
             .figures = {percent(counts.precision()), percent(counts.recall()), percent(counts.f1())},
             .bar = counts.f1().value_or(0),
             .color = labelColor(label),
             .key = keys.value(label.id),
             .chosen = isChosen(u"label"_s, label.name),
             .lateTip = [name = label.name, tally] {
                 return tr("%1\nexact  %2\nrelaxed  %3").arg(name, describe(tally.exact()), describe(tally.relaxed()));
             }});
    }
    m_labels->setRows(rows);
}

} // namespace spanbench::ui
