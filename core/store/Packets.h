#pragma once

#include "core/model/Round.h"
#include "core/store/Database.h"
#include <functional>

namespace spanbench::store {

/// The first of the rounds of which this project is one annotator's share; 0 in a judge's project.
RoundId packetRound(Database& db);

/// What lets another machine recognise a round, and tell which of two packets is the newer.
struct RoundIdentity {
    QByteArray roundUid;
    QByteArray datasetUid;
    qint64 issue = 0;
};
RoundIdentity roundIdentity(Database& db, RoundId round);
void startNextIssue(Database& db, RoundId round);
/// False if the round has come that far already.
bool advanceToIssue(Database& db, RoundId round, qint64 issue);
void noteMerge(Database& db, LayerId member);

/// For what was first made on another machine.
void setDatasetUid(Database& db, DatasetId dataset, const QByteArray& uid);
void setLayerUid(Database& db, LayerId layer, const QByteArray& uid);

struct MemberDocument {
    DocumentIndex index = 0;
    QByteArray uid;
    Document document; // its index is that in the judge's dataset
    bool numericName = false;
    std::optional<SpanList> verdict;
};
/// In order.
void forEachMemberDocument(Database& db, const Round& round, LayerId member,
                           const std::function<void(MemberDocument&)>& visit);
/// The member's documents, by their ids across machines.
QHash<QByteArray, DocumentIndex> documentsByUid(Database& db, const Round& round, LayerId member);
/// Whether the member has the document of that id at that index.
bool hasDocumentAt(Database& db, const Round& round, LayerId member, DocumentIndex index, const QByteArray& uid);
bool documentHasText(Database& db, DatasetId dataset, DocumentIndex index, const QString& text);
/// In an annotator's project: the document that has that index in the judge's dataset; -1 if there is none.
DocumentIndex documentAtPosition(Database& db, DocumentIndex position);
bool documentHasUid(Database& db, DatasetId dataset, DocumentIndex index, const QByteArray& uid);
/// After the dataset's last. Gives its index.
DocumentIndex addPacketDocument(Database& db, DatasetId dataset, const QByteArray& uid, const Document& document,
                                bool numericName);

} // namespace spanbench::store
