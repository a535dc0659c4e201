#include "ui/workspaces/dataset/DatasetPage.h"
#include "ui/session/Session.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/dataset/LayerTable.h"
#include "ui/workspaces/dataset/OntologyEditor.h"
#include "ui/workspaces/dataset/StatisticsPage.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"

namespace spanbench::ui {

DatasetPage::DatasetPage(const ProjectContext& context)
    : m_layers(new LayerTable(context)), m_tabs(new Tabs(context.actions, "subtab"))
{
    auto* name = new ElidedLabel;
    auto* size = new ElidedLabel("muted");
    scaleFont(name, 1, QFont::DemiBold);
    const auto showDataset = [this, &session = context.session, name, size] {
        const Dataset& dataset = session.dataset();
        name->setText(dataset.name);
        size->setText(u"%1 · %2"_s.arg(countedDocuments(dataset.size()),
                                       spanbench::tr("%Ln label(s)", nullptr, dataset.ontology.labels().size())));
        if (dataset.excludedCount > 0)
            size->setText(u"%1 · %2"_s.arg(size->text(), tr("%1 excluded").arg(grouped(dataset.excludedCount))));
        setEnabled(dataset.id != 0);
    };
    context.session.whenCatalogChanges(this, Session::Datasets | Session::Labels, showDataset);
    showDataset();

    auto* ontology = new OntologyEditor(context.session, context.actions, context.preferences);
    QWidget* editing = frame(column({{m_layers, 2}, {ontology, 4}}, 12, {20, 12, 20, 12}));
    editing->setFocusProxy(m_layers);
    m_tabs->add("dataset.layers", editing);
    m_tabs->add("dataset.statistics", new StatisticsPage(context));
    m_tabs->addControl(name);
    m_tabs->addControl(size);
    m_tabs->addControl(button(context.actions["dataset.rename"], "link", tr("Rename…")));
    m_tabs->addControl(button(context.actions["file.addDocuments"], "link"));
    m_tabs->showPage(editing);
    setLayout(column({m_tabs}));
    setFocusProxy(m_tabs);
}

LayerId DatasetPage::layerInView() const
{
    return m_layers->selected();
}

void DatasetPage::reveal(const Edit& edit)
{
    m_tabs->showAction(edit.splits ? u"dataset.statistics"_s : u"dataset.layers"_s);
}

} // namespace spanbench::ui
