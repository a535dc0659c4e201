#pragma once

#include "core/model/Round.h"
#include "core/store/Database.h"
#include <functional>

namespace spanbench::store {

QList<Round> rounds(Database& db, DatasetId dataset);
Round round(Database& db, RoundId id);
/// With its rulings and comments, for good. The annotators' layers stay.
void removeRound(Database& db, RoundId id);

/// In order. Outside a round (0), every document of the dataset.
std::vector<Assignment> assignments(Database& db, RoundId round, LayerId layer);
std::optional<SpanList> sharedVerdict(Database& db, RoundId round, LayerId layer, DocumentIndex document);

bool hasRoundNamed(Database& db, DatasetId dataset, const QString& name);
/// These give 0 if there is none.
RoundId roundWithUid(Database& db, const QByteArray& uid);
RoundId roundOfMember(Database& db, LayerId layer);

/// Without members or documents.
RoundId addRound(Database& db, const Round& round, const QByteArray& uid);
void addMember(Database& db, RoundId round, LayerId layer);
/// `position` is the document's index in the judge's dataset.
void addRoundDocument(Database& db, RoundId round, DocumentIndex document, DocumentIndex position);
/// Puts a document on a member's list, as a draft if there are spans to start from.
void assignDocument(Database& db, LayerId layer, DocumentIndex document, const SpanList& spans);

DocumentIndex lastDocumentOfRound(Database& db, RoundId round);
/// From `first` up to and with `last`, in order, each with the judge's decisions in their stored form.
void forEachRoundDocument(Database& db, const Round& round, DocumentIndex first, DocumentIndex last,
                          const std::function<void(Document, std::string_view decisions)>& visit);

/// Nothing takes the verdict back.
void setSharedVerdict(Database& db, RoundId round, DocumentIndex document, const std::optional<SpanList>& verdict);
void clearSharedVerdicts(Database& db, RoundId round);

} // namespace spanbench::store
