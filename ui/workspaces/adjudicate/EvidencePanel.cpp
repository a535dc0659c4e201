#include "ui/workspaces/adjudicate/EvidencePanel.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/GuideView.h"
#include "ui/widgets/Headline.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LiveIntervals.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/adjudicate/AgreementFigures.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"
#include "ui/workspaces/adjudicate/OpinionSource.h"
#include "ui/workspaces/adjudicate/RulingController.h"

#include <QCheckBox>
#include <Qt>

namespace spanbench::ui {

namespace {

QString outcomeText(const ReviewBoard::Outcome& outcome)
{
    if (outcome.inOtherRound)
        return outcome.unanimous ? tr("%1 agreed before") : tr("%1 ruled before");
    return outcome.unanimous ? tr("%1 agreed") : tr("%1 ruled");
}

} // namespace

EvidencePanel::EvidencePanel(Session& session, Actions& actions, const LiveBoard& board, RulingController& rulings,
                             QWidget* scope)
    : m_session(session), m_board(board), m_rulings(rulings),
      m_f1(new Headline("pairwiseF1", tr("pairwise F1"), tr("Exact matches, over all pairs of annotators."))),
      m_alpha(new Headline("alpha", tr("Krippendorff's α"), tr("By character, corrected for chance."))),
      m_against(named(new FigureTable({u"P"_s, u"R"_s, u"F1"_s}), "againstRulings", tr("Against the rulings"))),
      m_againstPart(frame(column({row({heading(tr("In the disputes you ruled"))}, 0, {4, 8, 4, 0}), m_against}, 0))),
      m_earlier(named(new FigureTable({QString()}), "earlier", tr("The same text elsewhere"))),
      m_noEarlier(label(tr("Nothing is decided on this text yet."), "muted")),
      m_run(named(comboBox({}, "quiet"), "opinion", tr("Whose opinion to show"))), m_guide(new GuideView)
{
    m_intervals = new LiveIntervals(this);
    on(m_intervals, &LiveIntervals::changed, this, &EvidencePanel::showAgreement);
    QCheckBox* hideNames = named(new QCheckBox, "hideNames");
    QCheckBox* shuffle = named(new QCheckBox, "shuffle");
    QCheckBox* hideSuggestions = named(new QCheckBox, "hideSuggestions");
    hideSuggestions->setFocusPolicy(Qt::TabFocus);
    on(hideSuggestions, &QCheckBox::clicked, &rulings, &RulingController::setHidesSuggestions);
    on(&rulings, &RulingController::changed, this,
       [=, this] { hideSuggestions->setChecked(m_rulings.hidesSuggestions()); });
    Looks::follow(this, [=, &actions] {
        hideSuggestions->setText(tr("Hide suggestions (%1)").arg(keyText(actions["judge.hideSuggestions"])));
        hideNames->setText(tr("Hide names (%1)").arg(keyText(actions["judge.hideNames"])));
        shuffle->setText(tr("Shuffle (%1)").arg(keyText(actions["judge.shuffle"])));
    });
    for (QCheckBox* box : {hideNames, shuffle}) {
        box->setFocusPolicy(Qt::TabFocus);
        on(box, &QCheckBox::toggled, this,
           [=, this] { m_rulings.setDisplay(hideNames->isChecked(), shuffle->isChecked()); });
    }
    m_run->setFocusPolicy(Qt::TabFocus);
    m_run->setMinimumWidth(60);
    m_noEarlier->setContentsMargins(4, 0, 0, 0);
    const auto section = [](const QString& title) { return row({heading(title)}, 0, {4, 8, 4, 0}); };
    setLayout(column({row({{m_f1, 1}, {m_alpha, 1}}, 4),
                      m_againstPart,
                      section(tr("The same text elsewhere")),
                      m_earlier,
                      m_noEarlier,
                      section(tr("Labels")),
                      {m_guide, 1},
                      m_run,
                      row({hideSuggestions}, 0, {4, 2, 0, 0}),
                      row({hideNames, shuffle, nullptr}, 8, {4, 2, 0, 0})},
                     2, {10, 6, 8, 8}));

    actions.handleAll(this, scope,
                      {{"judge.hideNames", [hideNames] { hideNames->toggle(); }},
                       {"judge.hideSuggestions", [hideSuggestions] { hideSuggestions->click(); }},
                       {"judge.shuffle", [shuffle] { shuffle->toggle(); }},
                       {"view.chooseRight", [this] { m_run->showPopup(); }}});
    for (const Headline* figure : {m_f1, m_alpha})
        on(figure, &Headline::clicked, actions["judge.agreement"], &QAction::trigger);
    on(m_against, &FigureTable::rowChosen, this,
       [this](int place) { emit queueRequested({.show = QueueFilter::Ruled, .overruled = memberBit(place)}); });
    on(m_earlier, &FigureTable::rowChosen, this,
       [this](int place) { emit queueRequested(m_earlierFilters.value(place)); });
    on(m_run, &QComboBox::activated, this, [this] {
        m_rulings.opinions().choose(m_run->currentData().toInt());
        emit left();
    });
    session.whenCatalogChanges(this, Session::Labels | Session::Layers, [this] { followCatalog(); });
    on(&board, &LiveBoard::replaced, this, &EvidencePanel::showAgreement);
    on(&rulings, &RulingController::changed, this, &EvidencePanel::showItem);
    followCatalog();
}

void EvidencePanel::followCatalog()
{
    const QVariant chosen = m_run->currentData();
    m_run->clear();
    m_run->addItem(tr("No opinion shown"), 0);
    m_run->addItem(tr("Opinion of the learner"), OpinionSource::learner);
    for (const Layer& layer : m_session.layers()) {
        if (!layer.inRound)
            m_run->addItem(tr("Opinion of %1").arg(layer.name), layer.id);
    }
    m_run->setCurrentIndex(std::max(0, m_run->findData(chosen)));
    m_guideLabels.reset();
}

void EvidencePanel::showAgreement()
{
    const Agreement& agreement = m_board.board().agreement();
    m_f1->setFigure(percent(agreement.total().exact().f1()),
                    (agreementRange(m_intervals->of(agreement.tallies()).exact) +
                     (m_board.round().startingPoint.isEmpty() ? QString() : u'\n' + tr("from a common start")) +
                     (m_board.round().allowsSuggestions ? u'\n' + tr("with suggestions") : QString()))
                        .trimmed());
    m_alpha->setFigure(agreement.alpha().text());
}

void EvidencePanel::showItem()
{
    const ReviewBoard& board = m_board.board();
    m_against->setRows(rowsAgainstRulings(board));

    m_againstPart->setVisible(!m_rulings.options().hideNames && board.sums().ruled > 0 && board.round().size() <= 8);

    QStringList texts;
    QList<LabelId> labels;
    for (const Choice& choice : m_rulings.choices()) {
        for (const Span& span : choice.spans) {
            texts << m_rulings.review().document.text.slice(span.range());
            labels << span.label;
        }
    }
    texts.removeDuplicates();
    QList<FigureTable::Row> rows;
    m_earlierFilters.clear();
    for (const QString& text : std::as_const(texts)) {
        const auto outcomes = board.outcomesOf(text);
        for (auto each = outcomes.begin(); each != outcomes.end() && rows.size() < 6; ++each) {
            if (*each == 0)
                continue;
            const Label& given = m_session.ontology().label(each.key().label);
            const QString name =
                u"%1 → %2"_s.arg(isolated(excerpt(text, 40)), given.name.isEmpty() ? tr("no entity") : given.name);
            rows.append({.name = name,
                         .figures = {outcomeText(each.key()).arg(grouped(*each))},
                         .color = given.name.isEmpty() ? theme().muted : labelColor(given),
                         .tip = name});
            m_earlierFilters.append(
                {.show = each.key().unanimous ? QueueFilter::Unanimous : QueueFilter::Ruled, .text = text.left(100)});
        }
    }
    m_earlier->setRows(rows);
    m_noEarlier->setVisible(rows.isEmpty());
    if (std::exchange(m_guideLabels, labels) != labels)
        m_guide->showGuide(m_session.ontology(), {}, labels);
}

} // namespace spanbench::ui
