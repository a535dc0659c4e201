#pragma once

#include "core/model/Round.h"
#include "core/store/Database.h"

/// Who is in a round, and which documents they have.
namespace spanbench::store {

/// With an empty `person`, the member goes by their layer's name.
void addMember(Database& db, RoundId round, LayerId layer, const QString& person = {});
/// In every round of the project.
void renamePerson(Database& db, const QString& before, const QString& after);
void setHasLeft(Database& db, LayerId member, bool hasLeft);

/// That person's layers in all rounds of the dataset, oldest first.
QList<LayerId> layersOfPerson(Database& db, DatasetId dataset, const QString& person);

/// The guideText() that they know. Empty while they have read none.
QString readGuide(Database& db, DatasetId dataset, const QString& person);
void setReadGuide(Database& db, DatasetId dataset, const QString& person, const QString& text);
/// Makes it the present one, unless they know one already.
void startReadGuide(Database& db, DatasetId dataset, const QString& person);

/// Puts a document on a member's list, as a draft if there are spans to start from. False if it was there.
bool assignDocument(Database& db, LayerId layer, DocumentIndex document, const SpanList& spans = {});

/// When each of their finished documents was last changed. Imported work has no such time.
std::vector<qint64> finishingTimes(Database& db, LayerId member);

/// How often the document was taken from the member and given back. Their spans stay whatever it is.
qint64 turnsOf(Database& db, LayerId member, DocumentIndex document);
/// False if it had come further already.
bool advanceTurns(Database& db, LayerId member, DocumentIndex document, qint64 turns);
/// The documents that have been taken from them, in order.
std::vector<DocumentIndex> takenFrom(Database& db, LayerId member);

} // namespace spanbench::store
