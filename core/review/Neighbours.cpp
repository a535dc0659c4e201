#include "core/review/Neighbours.h"

#include "core/store/Documents.h"
#include "core/store/Rounds.h"

namespace spanbench {

QStringList neighbours(Database& db, const Dataset& dataset, const Round& round, const Document& document,
                       int direction, int count)
{
    // A packet holds only some documents, so those next to each other there may have been far apart.
    const auto positionOf = [&](DocumentIndex index) {
        return round.packet ? store::positionInRound(db, round.id, index) : index;
    };
    QStringList texts;
    for (int step = direction; texts.size() < count && !document.group.isEmpty(); step += direction) {
        const DocumentIndex index = document.index + step;
        if (index < 0 || index >= dataset.documentCount || positionOf(index) != positionOf(document.index) + step)
            break;
        const Document other = store::documentHead(db, dataset.id, index);
        if (other.group != document.group)
            break;
        texts.insert(direction < 0 ? 0 : texts.size(), excerpt(other.text.string(), 200));
    }
    return texts;
}

} // namespace spanbench
