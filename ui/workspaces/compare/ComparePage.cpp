#include "ui/workspaces/compare/ComparePage.h"

#include "core/store/Catalog.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/widgets/Layouts.h"
#include "ui/workspaces/compare/ComparePanes.h"
#include "ui/workspaces/compare/DocumentList.h"
#include "ui/workspaces/compare/LiveScore.h"
#include "ui/workspaces/compare/ScorePanel.h"

namespace spanbench::ui {

ComparePage::ComparePage(Session& session, Actions& actions)
    : m_session(session), m_score(new LiveScore(session, this)), m_list(new DocumentList(session, *m_score)),
      m_panes(new ComparePanes(session, actions, *m_score, this))
{
    auto* scores = new ScorePanel(session, actions, *m_score);
    setLayout(threeColumns(m_list, m_panes, scores));
    setFocusProxy(m_panes);

    const auto stepDocument = [this](int direction) {
        if (!m_list->step(direction))
            m_panes->say(direction > 0 ? tr("This is the last document of the list.")
                                       : tr("This is the first document of the list."));
    };
    actions.handle(
        "go.nextDocument", this, [stepDocument] { stepDocument(1); }, this);
    actions.handle(
        "go.previousDocument", this, [stepDocument] { stepDocument(-1); }, this);
    actions.handle(
        "go.nextDifference", this, [this] { stepDifference(1); }, this);
    actions.handle(
        "go.previousDifference", this, [this] { stepDifference(-1); }, this);
    actions.handle(
        "go.search", this, [this] { m_list->focusSearch(); }, this);
    actions.handle(
        "view.order", this, [this] { m_list->chooseOrder(); }, this);

    const auto backToText = [this] { m_panes->setFocus(); };
    connect(m_list, &DocumentList::currentChanged, this, [this] { m_panes->showDocument(m_list->current()); });
    connect(m_list, &DocumentList::queryChanged, scores, [this, scores] { scores->setQuery(m_list->query()); });
    connect(m_list, &DocumentList::left, this, backToText);
    connect(scores, &ScorePanel::termChosen, m_list, &DocumentList::toggleTerm);
    connect(scores, &ScorePanel::termChosen, this, backToText);
    connect(scores, &ScorePanel::left, this, backToText);
    connect(m_panes, &ComparePanes::touched, m_list, &DocumentList::holdCurrent);
    connect(m_panes, &ComparePanes::layersChosen, this, &ComparePage::setLayers);
    connect(m_panes, &ComparePanes::layersChosen, this, backToText);
    connect(&session, &Session::catalogChanged, this, &ComparePage::followCatalog);
    followCatalog();
}

LayerId ComparePage::reference() const
{
    return m_score->reference().id;
}

LayerId ComparePage::prediction() const
{
    return m_score->prediction().id;
}

void ComparePage::followCatalog()
{
    const QList<Layer>& layers = m_session.layers();
    LayerId left = m_session.layer(reference()).id;
    LayerId right = m_session.layer(prediction()).id;
    const bool lostRight = right != prediction() || left == 0;
    if (left == 0)
        m_session.guard(
            [&] { left = store::goldLayer(m_session.db(), m_session.dataset().id).value_or(layers.value(0)).id; });
    // The latest prediction; an annotator's work is shown only to someone who asks for it.
    for (const Layer& layer : layers)
        right = lostRight && layer.id != left && !layer.inRound ? layer.id : right;
    if (std::exchange(m_dataset, m_session.dataset().id) != m_dataset) {
        m_list->startOver();
        m_score->compare(m_session.layer(left), m_session.layer(right));
        m_list->setQuery({});
    }
    setLayers(left, right);
}

void ComparePage::setLayers(LayerId reference, LayerId prediction)
{
    m_score->compare(m_session.layer(reference), m_session.layer(prediction));
    m_panes->showDocument(m_list->current());
}

void ComparePage::showPrediction(LayerId layer, const QString& query)
{
    const bool ownReference = layer == reference();
    m_list->startOver();
    m_list->setQuery(query);
    m_score->compare(m_score->reference(), m_session.layer(ownReference ? prediction() : layer));
    m_score->recompute();
    m_panes->showDocument(-1);
}

void ComparePage::showReference(LayerId layer)
{
    setLayers(layer, prediction() == layer ? reference() : prediction());
}

void ComparePage::reveal(const Change& change)
{
    if (change.layer != reference())
        showReference(change.layer);
    m_list->setCurrent(change.document);
    if (const SpanList& spans = change.added.empty() ? change.removed : change.added; !spans.empty())
        m_panes->reveal(spans.front());
}

DocumentIndex ComparePage::document() const
{
    return m_list->current();
}

void ComparePage::showDocument(LayerId reference, LayerId prediction, DocumentIndex document)
{
    setLayers(reference, prediction);
    m_list->setCurrent(document);
}

void ComparePage::showPlace(const AnalysisRequest& layers, const Place& place)
{
    m_panes->setSecond(layers.second);
    showDocument(layers.reference, layers.prediction, place.document);
    m_panes->reveal({place.range.start, place.range.end, place.reference});
}

void ComparePage::stepDifference(int direction)
{
    if (m_panes->stepDifference(direction))
        return;
    if (m_list->step(direction, true))
        m_panes->stepDifference(direction);
    else
        m_panes->say(direction > 0 ? tr("There is no later difference in the list.")
                                   : tr("There is no earlier difference in the list."));
}

} // namespace spanbench::ui
