#include "ui/workspaces/compare/ComparePage.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/Layouts.h"
#include "ui/workspaces/compare/ComparePanes.h"
#include "ui/workspaces/compare/DocumentList.h"
#include "ui/workspaces/compare/ScorePanel.h"

namespace spanbench::ui {

ComparePage::ComparePage(const ProjectContext& context)
    : m_session(context.session), m_score(new LiveScore(m_session, this)),
      m_list(new DocumentList(m_session, *m_score)),
      m_panes(new ComparePanes(m_session, context.actions, *m_score, this))
{
    auto* scores = new ScorePanel(m_session, context.actions, *m_score);
    setLayout(threeColumns(m_list, m_panes, scores));
    setFocusProxy(m_panes);

    const auto stepDocument = [this](int direction) {
        if (!m_list->step(direction))
            m_panes->say(direction > 0 ? tr("This is the last document of the list.")
                                       : tr("This is the first document of the list."));
    };
    context.actions.handleAll(this, this,
                              {{"go.nextDocument", [stepDocument] { stepDocument(1); }},
                               {"go.previousDocument", [stepDocument] { stepDocument(-1); }},
                               {"go.nextDifference", [this] { stepDifference(1); }},
                               {"go.previousDifference", [this] { stepDifference(-1); }},
                               {"annotate.next",
                                [this, stepDocument] {
                                    if (SpanEditor& editor = m_panes->text().editor();
                                        editor.canEdit() && editor.editable().annotation.state != State::Finished)
                                        editor.toggleFinished();
                                    stepDocument(1);
                                }},
                               {"view.list",
                                [this] {
                                    m_list->setVisible(m_list->isHidden());
                                    m_panes->setFocus();
                                }},
                               {"view.onlyDifferences", [this] { m_list->toggleOnlyDifferences(); }},
                               {"go.search",
                                [this] {
                                    m_list->show();
                                    m_list->focusSearch();
                                }},
                               {"view.order", [this] {
                                    m_list->show();
                                    m_list->chooseOrder();
                                }}});
    on(m_list, &DocumentList::searched, &m_panes->text(), &EditingPane::setSearch);
    on(m_list, &DocumentList::listed, &m_panes->text(), &EditingPane::setDocuments);
    on(&m_panes->text(), &EditingPane::documentChosen, m_list, &DocumentList::setCurrent);
    on(&m_panes->text(), &EditingPane::pageEnded, this, [this] { m_panes->say(tr("The list ends here.")); });

    const auto backToText = [this] { m_panes->setFocus(); };
    on(m_list, &DocumentList::currentChanged, this, [this] { m_panes->showDocument(m_list->current()); });
    on(m_list, &DocumentList::queryChanged, scores, [this, scores] {
        scores->setQuery(m_list->query());
        if (const auto filter =
                attempt([this] { return DocumentFilter::parse(m_list->query(), m_session.ontology()); }))
            m_score->setSplit(filter->split);
    });
    on(m_list, &DocumentList::left, this, backToText);
    on(scores, &ScorePanel::termChosen, m_list, &DocumentList::toggleTerm);
    on(scores, &ScorePanel::termChosen, this, backToText);
    on(scores, &ScorePanel::left, this, backToText);
    on(m_panes, &ComparePanes::touched, m_list, &DocumentList::holdCurrent);
    on(m_panes, &ComparePanes::layersChosen, this, &ComparePage::setLayers);
    on(m_panes, &ComparePanes::layersChosen, this, backToText);
    m_session.whenCatalogChanges(this, Session::Datasets | Session::Layers | Session::Splits,
                                 [this] { followCatalog(); });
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

QString ComparePage::split() const
{
    return m_score->split();
}

void ComparePage::followCatalog()
{
    const QList<Layer>& layers = m_session.layers();
    LayerId left = m_session.layer(reference()).id;
    LayerId right = m_session.layer(prediction()).id;
    const bool lostRight = right != prediction() || left == 0;
    if (left == 0)
        left = m_session.project().goldLayer(m_session.dataset().id).value_or(layers.value(0)).id;
    // The latest prediction; an annotator's work is shown only to someone who asks for it.
    for (const Layer& layer : layers)
        right = lostRight && layer.id != left && !layer.inRound ? layer.id : right;
    if (std::exchange(m_dataset, m_session.dataset().id) != m_dataset) {
        m_list->startOver();
        m_score->compare(m_session.layer(left), m_session.layer(right));
        m_list->setQuery({});
    } else if (m_session.project().isRemoved(m_dataset, m_list->current())) {
        m_list->startOver();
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
    m_panes->text().reveal(change);
}

void ComparePage::savePlace(Json& place) const
{
    place.update({{"reference", reference()},
                  {"prediction", prediction()},
                  {"document", m_list->current()},
                  {"offset", m_panes->text().readingPlace().offset},
                  {"folded", m_list->isHidden()}});
}

void ComparePage::restorePlace(const Json& place)
{
    const auto number = [&](const char* key) { return int(integerOf(member(place, key), -1)); };
    if (member(place, "folded") == true)
        m_list->hide();
    m_panes->text().setReadingPlace({number("document"), number("offset")});
    if (m_session.layer(number("reference")).id != 0 && number("document") >= 0 &&
        number("document") < m_session.dataset().documentCount &&
        !m_session.project().isRemoved(m_dataset, number("document")))
        showDocument(number("reference"), number("prediction"), number("document"));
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
    m_panes->text().reveal({place.document, place.range}, place.reference);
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

DocumentIndex ComparePage::documentInView() const
{
    return m_list->current();
}

} // namespace spanbench::ui
