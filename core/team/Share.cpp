#include "core/team/Share.h"

#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/Packets.h"
#include "core/store/Rounds.h"

namespace spanbench {

Round addRoundToShare(Database& db, const PacketContents& contents)
{
    Transaction transaction(db);
    const RoundId first = store::packetRound(db);
    const DatasetId dataset =
        first != 0 ? store::round(db, first).dataset : store::createDataset(db, contents.datasetName, {});
    // The judge may have renamed them since.
    if (const QString known = first != 0 ? store::round(db, first).members.value(0).name : QString();
        first != 0 && known != contents.memberName)
        store::renamePerson(db, known, contents.memberName);
    const LayerId member = store::createLayer(
        db,
        {.dataset = dataset, .name = store::freeLayerName(db, dataset, contents.layerName), .role = Role::Annotator});
    store::setLayerUid(db, member, contents.memberUid);
    const RoundId round = store::addRound(db,
                                          {.dataset = dataset,
                                           .name = contents.roundName,
                                           .judge = contents.judge,
                                           .startingPoint = contents.startingPoint,
                                           .packet = true,
                                           .allowsSuggestions = contents.allowsSuggestions},
                                          contents.roundUid);
    store::addMember(db, round, member, contents.memberName);
    if (first == 0) {
        store::setDatasetUid(db, dataset, contents.datasetUid);
        store::saveHistory(db, dataset, contents.ontology, {});
    }
    transaction.commit();
    return store::round(db, round);
}

DocumentIndex addDocumentToShare(Database& db, const Round& round, const QByteArray& uid, const Document& document,
                                 bool numericName)
{
    // An earlier round may have had it.
    DocumentIndex index = store::documentAtPosition(db, document.index);
    if (index < 0 || !store::documentHasUid(db, round.dataset, index, uid))
        index = store::addPacketDocument(db, round.dataset, uid, document, numericName);
    store::addRoundDocument(db, round.id, index, document.index);
    return index;
}

} // namespace spanbench
