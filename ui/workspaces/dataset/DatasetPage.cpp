#include "ui/workspaces/dataset/DatasetPage.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tabs.h"
#include "ui/workspaces/dataset/LayerTable.h"
#include "ui/workspaces/dataset/OntologyEditor.h"
#include "ui/workspaces/dataset/StatisticsPage.h"

namespace spanbench::ui {

DatasetPage::DatasetPage(Session& session, Actions& actions, Preferences& preferences, const RunController& runs)
    : m_layers(new LayerTable(session, actions, runs))
{
    auto* name = new ElidedLabel;
    auto* size = new ElidedLabel("muted");
    scaleFont(name, 1, QFont::DemiBold);
    const auto reload = [this, &session, name, size] {
        const Dataset& dataset = session.dataset();
        name->setText(dataset.name);
        size->setText(u"%1 · %2"_s.arg(countedDocuments(dataset.documentCount),
                                       counted(dataset.ontology.labels().size(), tr("%1 label"), tr("%1 labels"))));
        setEnabled(dataset.id != 0);
    };
    connect(&session, &Session::catalogChanged, this, reload);
    reload();
    auto* statistics = new StatisticsPage(session, actions);
    QWidget* editing =
        frame(column({{m_layers, 2}, {new OntologyEditor(session, actions, preferences), 4}}, 12, {20, 12, 20, 12}));
    editing->setFocusProxy(m_layers);
    auto* tabs = new Tabs(actions, "subtab");
    tabs->add("dataset.layers", editing);
    tabs->add("dataset.statistics", statistics);
    tabs->addControl(name);
    tabs->addControl(size);
    tabs->showPage(editing);
    setLayout(column({tabs}));
    setFocusProxy(tabs);
    connect(statistics, &StatisticsPage::searchRequested, this, &DatasetPage::searchRequested);
    connect(m_layers, &LayerTable::compareRequested, this, &DatasetPage::compareRequested);
}

LayerId DatasetPage::selected() const
{
    return m_layers->selected();
}

} // namespace spanbench::ui
