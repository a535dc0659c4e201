#include "ui/dataset/DatasetPage.h"

#include "ui/Session.h"
#include "ui/dataset/LayerTable.h"
#include "ui/dataset/OntologyEditor.h"
#include "ui/widgets/Widgets.h"

namespace spanbench::ui {

DatasetPage::DatasetPage(Session& session, Actions& actions, Preferences& preferences, const RunController& runs)
    : m_layers(new LayerTable(session, actions, runs))
{
    auto* name = new ElidedLabel;
    auto* size = new ElidedLabel("muted");
    scaleFont(name, 1.6, QFont::DemiBold);
    const auto reload = [this, &session, name, size] {
        const Dataset& dataset = session.dataset();
        name->setText(dataset.name);
        size->setText(u"%1 · %2"_s.arg(countedDocuments(dataset.documentCount),
                                       counted(dataset.ontology.labels().size(), tr("%1 label"), tr("%1 labels"))));
        setEnabled(dataset.id != 0);
    };
    connect(&session, &Session::catalogChanged, this, reload);
    reload();
    setLayout(column({column({name, size}, 0), {m_layers, 2}, {new OntologyEditor(session, actions, preferences), 4}},
                     12, {20, 12, 20, 12}));
    setFocusProxy(m_layers);
    connect(m_layers, &LayerTable::compareRequested, this, &DatasetPage::compareRequested);
}

LayerId DatasetPage::selected() const
{
    return m_layers->selected();
}

} // namespace spanbench::ui
