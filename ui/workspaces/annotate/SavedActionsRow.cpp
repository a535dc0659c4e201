#include "ui/workspaces/annotate/SavedActionsRow.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

#include <QLabel>

namespace spanbench::ui {

SavedActionsRow::SavedActionsRow(Session& session, const SuggestionFeed& feed)
    : m_session(session), m_feed(feed), m_title(label({}, "muted")), m_share(named(label({}), "actionsSaved"))
{
    scaleFont(m_share, 1, QFont::DemiBold);
    setLayout(row({m_title, nullptr, m_share}, 6));
    setToolTip(plainTip(tr("By hand, a span counts as two actions. Rejecting a suggestion counts as one, and so does "
                           "each edge or label that you mend. This is no measure of time.")));
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
    on(&feed, &SuggestionFeed::sourceChanged, this, [this] {
        m_latest.clear();
        showShare();
    });
    showShare();
}

void SavedActionsRow::follow(const Changes& changes)
{
    constexpr size_t mostDocuments = 50;
    for (const Change& change : changes.spans) {
        if (change.layer != m_feed.layer() || (change.before == State::Finished) == (change.after == State::Finished))
            continue;
        std::erase_if(m_latest, [&](const auto& each) { return each.first == change.document; });
        if (change.after == State::Finished && m_feed.hasAnswered(change.document)) {
            const SpanList spans = m_session.project().annotation(change.layer, change.document).spans;
            m_latest.emplace_back(change.document, learning::countActions(spans, m_feed.offered(change.document)));
        }
        if (m_latest.size() > mostDocuments)
            m_latest.pop_front();
    }
    showShare();
}

void SavedActionsRow::showShare()
{
    learning::ActionCount total;
    for (const auto& entry : m_latest)
        total += entry.second;
    const std::optional<double> saved = total.saved();
    m_title->setText(saved ? tr("Actions saved, last %1").arg(m_latest.size()) : tr("Actions saved"));
    m_share->setText(saved ? u"%1%"_s.arg(qRound(100 * *saved)) : u"–"_s);
}

} // namespace spanbench::ui
