#include "ui/workspaces/spans/SpansPage.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/spantable/SpanTable.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QComboBox>

namespace spanbench::ui {

SpansPage::SpansPage(const ProjectContext& context)
    : m_session(context.session), m_layers(named(comboBox(), "spanLayer", tr("Layer"))),
      m_table(new SpanTable(m_session, context.actions, m_layers))
{
    m_layers->setFocusPolicy(Qt::TabFocus);
    m_layers->setMaximumWidth(260);
    scaleFont(m_layers, 1, QFont::DemiBold);
    setLayout(column({m_table}, 0));
    setFocusProxy(m_table);
    context.actions.handle(
        "view.chooseLeft", this, [this] { m_layers->showPopup(); }, this);
    on(m_layers, &QComboBox::activated, this, [this] {
        listLayers(layerInView());
        m_table->setFocus();
    });
    Navigator* navigator = &context.navigator;
    on(m_table, &SpanTable::closed, this, [navigator] { navigator->leaveSpans(); });
    on(m_table, &SpanTable::opened, this, [this, navigator](const ListedSpan& row) {
        const LayerId layer = layerInView();
        if (isOwnLayer())
            return navigator->annotatePlace(layer, {row.document, row.range}, row.label);
        auto [reference, prediction] = navigator->comparedLayers();
        // Only the left pane can be edited, so all but a model's layer go there.
        if (layer != reference && m_session.layer(layer).role == Role::Model)
            prediction = layer;
        else if (layer == prediction)
            std::swap(reference, prediction);
        else
            reference = layer;
        navigator->comparePlace({reference, prediction}, {row.document, row.range, row.label});
    });
    m_session.whenCatalogChanges(this, Session::Datasets | Session::Layers, [this] { listLayers(layerInView()); });
    listLayers(m_session.project().goldLayer(m_session.dataset().id).value_or(Layer()).id);
}

void SpansPage::listLayers(LayerId wanted)
{
    m_layers->clear();
    for (const Layer& layer : m_session.layers()) {
        for (const Layer& each : QList<Layer>{layer} + m_session.stagesOf(layer.id))
            m_layers->addItem(each.name, each.id);
    }
    m_layers->setCurrentIndex(std::max(0, m_layers->findData(wanted)));
    m_table->setSource(layerInView(), isOwnLayer() ? EditedBy::ItsAnnotator : EditedBy::Corrector);
}

void SpansPage::follow(LayerId layer, EditedBy editor, const QString& query)
{
    const bool sameLayer = layer == m_followedLayer && editor == m_followedEditor;
    m_followedLayer = layer;
    m_followedEditor = editor;
    if (!sameLayer)
        listLayers(layer);
    if (std::exchange(m_followedQuery, query) != query && !query.isEmpty())
        m_table->setQuery(DocumentFilter::withoutScoreTerms(query));
}

void SpansPage::offerToLabel(const QString& text, LabelId label)
{
    listLayers(m_followedLayer);
    m_table->offerToLabel(text, label);
}

bool SpansPage::isOwnLayer() const
{
    return m_session.isPacket() || (layerInView() == m_followedLayer && m_followedEditor == EditedBy::ItsAnnotator);
}

LayerId SpansPage::layerInView() const
{
    return m_layers->currentData().toInt();
}

LayerId SpansPage::undoScope() const
{
    return isOwnLayer() && m_session.layer(layerInView()).inRound ? layerInView() : 0;
}

bool SpansPage::showInPlace(const Edit& edit)
{
    return !edit.changes.empty() && edit.changes.front().layer == layerInView();
}

} // namespace spanbench::ui
