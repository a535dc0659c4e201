#include "core/review/SendBack.h"

#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "core/store/Members.h"
#include "core/store/Rounds.h"

#include <algorithm>

namespace spanbench {

std::vector<DocumentIndex> sendBack(Database& db, LayerId member, const std::vector<DocumentIndex>& documents,
                                    const QString& reason)
{
    if (reason.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("Give a reason, so that they know what to look for."));
    Transaction transaction(db);
    const Round round = store::round(db, store::roundOfMember(db, member));
    const Member own = *std::ranges::find(round.members, member, &Member::layer);
    if (own.hasLeft)
        throw Error(Error::Refused, tr("%1 has left the team.").arg(own.name));
    std::vector<DocumentIndex> sent;
    for (const DocumentIndex document : documents) {
        Annotation annotation = store::annotation(db, member, document, LayerVersion::Stored);
        if (annotation.state != State::Finished || store::sharedVerdict(db, round.id, member, document))
            continue;
        annotation.state = State::Draft;
        store::putAnnotation(db, member, document, annotation);
        // It may have been taken from them while they finished it.
        if (const qint64 turns = store::turnsOf(db, member, document); isTakenAway(turns))
            store::advanceTurns(db, member, document, turns + 1);
        store::addComment(db, round.id,
                          {.document = document,
                           .range = store::document(db, round.dataset, document).text.whole(),
                           .author = round.judge,
                           .text = reason.trimmed(),
                           .readers = {member},
                           .sendsBack = true});
        sent.push_back(document);
    }
    if (!sent.empty())
        store::sealEdits(db, member);
    transaction.commit();
    return sent;
}

} // namespace spanbench
