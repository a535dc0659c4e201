#include "ui/shell/team/VersionsDialog.h"

#include "core/project/PacketExchange.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/spanview/SpanView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QLayoutItem>
#include <QScopeGuard>
#include <QWidget>

#include <algorithm>

namespace spanbench::ui {

VersionsDialog::VersionsDialog(QWidget* parent, Session& session, std::vector<Divergence> divergences)
    : QDialog(parent), m_session(session), m_divergences(std::move(divergences)),
      m_title(named(paragraph(), "versionsTitle")), m_view(named(new SpanView, "versions", tr("The versions"))),
      m_choices(row({}))
{
    std::ranges::stable_sort(m_divergences, {}, &Divergence::settled);
    m_view->setOntology(session.ontology());
    setLayout(
        column({m_title,
                {m_view, 1},
                m_choices,
                row({label(tr("The other version is kept, and can be chosen here later."), "muted"), nullptr,
                     button(tr("&Previous"), this, [this] { step(-1); }),
                     button(tr("&Next"), this, [this] { step(1); }), button(tr("Close"), this, [this] { reject(); })})},
               12, dialogMargins));
    resize(QSize(1060, 520).boundedTo(parent->window()->size()));
    showCurrent();
}

void VersionsDialog::showCurrent()
{
    const Divergence& place = m_divergences[m_current];
    const Document document = m_session.project().document(m_session.dataset().id, place.document);
    const std::vector<DocumentVersion> all = versionsOf(m_session.project(), place);
    m_title->setText(tr("%1 of %2 · “%3” changed %4 in more than one copy of their packet.")
                         .arg(grouped(m_current + 1), grouped(std::ssize(m_divergences)),
                              m_session.layer(place.layer).name, document.title()));
    while (const QLayoutItem* item = m_choices->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }

    std::vector<std::vector<Mark>> panes;
    for (const DocumentVersion& copy : all) {
        std::vector<Mark>& marks = panes.emplace_back();
        for (const Span& span : copy.spans) {
            const bool common =
                std::ranges::all_of(all, [&](const DocumentVersion& other) { return contains(other.spans, span); });
            marks.push_back({span.range(), span.label, common ? Mark::Quiet : Mark::Strong});
        }
        const QString number = QString::number(panes.size());
        const QString title = (panes.size() == 1 ? tr("%1   Keep this one: %2, %3") : tr("%1   Use this one: %2, %3"))
                                  .arg(number, stateTitle(copy.state), timeText(copy.changed));
        QPushButton* choice = button(title, this, [this, lineage = copy.lineage] { choose(lineage); });
        choice->setShortcut(number);
        m_choices->addWidget(choice, 1);
    }
    m_view->setText(document.text);
    m_view->setMarks(std::move(panes));
}

void VersionsDialog::step(int direction)
{
    m_current = std::clamp(m_current + direction, 0, int(m_divergences.size()) - 1);
    showCurrent();
}

void VersionsDialog::choose(const QByteArray& lineage)
{
    const Divergence place = m_divergences[m_current];
    // If the versions have changed meanwhile, the user must see them as they are now.
    auto showAfresh = qScopeGuard([this] { post(this, [this] { showCurrent(); }); });
    m_session.announce(chooseVersion(m_session.project(), place, lineage));
    showAfresh.dismiss();
    if (m_current + 1 == std::ssize(m_divergences))
        accept();
    else
        step(1);
}

} // namespace spanbench::ui
