#pragma once

#include "core/model/Round.h"
#include "core/store/Database.h"
#include <functional>

namespace spanbench::store {

QList<Round> rounds(Database& db, DatasetId dataset);
/// Of every dataset, oldest first.
QList<Round> allRounds(Database& db);
Round round(Database& db, RoundId id);
/// With its rulings and comments, for good. The annotators' layers stay.
void removeRound(Database& db, RoundId id);

/// In order, without what was taken from them before they finished it. Outside a round (0), every document of the
/// dataset.
std::vector<Assignment> assignments(Database& db, RoundId round, LayerId layer);
std::optional<SpanList> sharedVerdict(Database& db, RoundId round, LayerId layer, DocumentIndex document);

bool hasRoundNamed(Database& db, DatasetId dataset, const QString& name);
/// These give 0 if there is none.
RoundId roundWithUid(Database& db, const QByteArray& uid);
RoundId roundOfMember(Database& db, LayerId layer);

/// Without members or documents.
RoundId addRound(Database& db, const Round& round, const QByteArray& uid);
/// What only the judge knows of it. `settings` is JSON, and `expert` a layer's id across machines.
void setRoundSecrets(Database& db, RoundId round, const std::string& settings, const QByteArray& expert);
std::string roundSettings(Database& db, RoundId round);
/// `position` is the document's index in the judge's dataset.
void addRoundDocument(Database& db, RoundId round, DocumentIndex document, DocumentIndex position);
bool hasRoundDocument(Database& db, RoundId round, DocumentIndex document);
void markAsCalibration(Database& db, RoundId round, DocumentIndex document);
/// In order.
std::vector<DocumentIndex> calibrationDocuments(Database& db, RoundId round);

std::string storedDecisions(Database& db, RoundId round, DocumentIndex document);
DocumentIndex lastDocumentOfRound(Database& db, RoundId round);
/// From `first` up to and with `last`, in order, each with the judge's decisions in their stored form.
void forEachRoundDocument(Database& db, const Round& round, DocumentIndex first, DocumentIndex last,
                          const std::function<void(Document, std::string_view decisions, bool calibration)>& visit);

/// Nothing takes the verdict back.
void setSharedVerdict(Database& db, RoundId round, DocumentIndex document, const std::optional<SpanList>& verdict,
                      const std::string& reasons);
/// In their stored form.
std::string sharedReasons(Database& db, RoundId round, DocumentIndex document);
void clearSharedVerdicts(Database& db, RoundId round);

} // namespace spanbench::store
