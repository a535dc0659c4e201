#pragma once

#include "core/base/Progress.h"
#include "core/model/Round.h"

namespace spanbench {

class Database;

/// Someone who is or was in a round of the project. They are known by their name.
struct Person {
    QString name;
    bool hasLeft = false;
};

/// In the order in which they came.
QList<Person> people(Database& db);

/// Makes the person a member, with a new layer and no documents.
LayerId enrolPerson(Database& db, const Round& round, const QString& person);
/// Makes a layer a member, with the documents that it has.
void enrolLayer(Database& db, const Round& round, LayerId layer);
/// Puts documents, which are in order, on a member's list, with the spans of the round's starting point.
void giveDocuments(Database& db, const Round& round, LayerId member, const std::vector<DocumentIndex>& documents,
                   Progress& progress);

/// By document: whether that person has it in some round, or anyone does if `person` is empty. One that was taken from
/// them unfinished does not count.
std::vector<bool> documentsHad(Database& db, DatasetId dataset, const QString& person = {});

} // namespace spanbench
