#include "core/review/RulingSuggestions.h"

#include "core/base/Translation.h"

namespace spanbench {

QString SuggestedRuling::Reason::text() const
{
    switch (kind) {
    case RuledSo:
        return tr("you ruled so on this text %Ln time(s)", nullptr, count);
    case RuledAgainst:
        return tr("you ruled against this span %Ln time(s)", nullptr, count);
    case MostMarked:
        return tr("%1 of %2 marked it so").arg(count).arg(of);
    case FewMarked:
        return tr("only %1 of %2 marked it").arg(count).arg(of);
    case MarkedElsewhere:
        return tr("this text is mostly marked so elsewhere");
    case LeftElsewhere:
        return tr("this text is mostly left unmarked elsewhere");
    case LikeliestEdges:
        return tr("most marked something, and this fits them best");
    case Reliable:
        return tr("marked by someone who is seldom wrong");
    case Usual:
        return tr("it looks like other spans that stand");
    case Unlikely:
        return tr("no span here is likely enough");
    }
    return {};
}

RulingSuggestions::RulingSuggestions(std::vector<SuggestedRuling> queue) : m_queue(std::move(queue))
{
    for (int rank = 0; rank < std::ssize(m_queue); ++rank)
        m_ranks.insert({m_queue[rank].place.document, m_queue[rank].place.range.start}, rank);
}

int RulingSuggestions::rankOf(DocumentRange place) const
{
    return m_ranks.value({place.document, place.range.start}, int(m_queue.size()));
}

const SuggestedRuling* RulingSuggestions::find(DocumentRange place, quint64 basis) const
{
    const size_t rank = rankOf(place);
    return rank < m_queue.size() && m_queue[rank].place == place && m_queue[rank].basis == basis ? &m_queue[rank]
                                                                                                 : nullptr;
}

} // namespace spanbench
