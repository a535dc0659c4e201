#include "core/review/People.h"

#include "core/model/SpanOrigin.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/Import.h"
#include "core/store/Members.h"
#include "core/store/Rounds.h"

#include <algorithm>

namespace spanbench {

namespace {

/// Bare, except that what came from a model still says so.
SpanList startingSpans(const Layer& start, const Annotation& annotation)
{
    SpanList spans = predictedSpans(annotation, start);
    if (start.role == Role::Model)
        return suggestedBy(std::move(spans), {.layers = {start.name}});
    for (Span& span : spans)
        span = suggestedBy({span}, originOf(span)).front();
    return spans;
}

} // namespace

QList<Person> people(Database& db)
{
    QList<Person> all;
    for (const Round& round : store::allRounds(db)) {
        for (const Member& member : round.members) {
            if (const auto known = std::ranges::find(all, member.name, &Person::name); known != all.end())
                known->hasLeft = member.hasLeft;
            else
                all.append({member.name, member.hasLeft});
        }
    }
    return all;
}

LayerId enrolPerson(Database& db, const Round& round, const QString& person)
{
    const QString name = store::findLayer(db, round.dataset, person) ? u"%1 (%2)"_s.arg(person, round.name) : person;
    const LayerId id = store::createLayer(
        db, {.dataset = round.dataset, .name = store::freeLayerName(db, round.dataset, name), .role = Role::Annotator});
    store::addMember(db, round.id, id, person);
    return id;
}

void enrolLayer(Database& db, const Round& round, LayerId layer)
{
    Layer own = store::layer(db, layer);
    // The first file that is opened is called gold, whoever made it. A layer from PROJECT:gold was named by the user.
    if (own.name == roleName(Role::Gold) && !own.source.isEmpty() && !own.source.endsWith(u':' + own.name))
        own.name = store::freeLayerName(db, own.dataset, nameOfFile(own.source));
    own.role = Role::Annotator;
    own.mergeGap = 0;
    store::updateLayer(db, own);
    store::sealEdits(db, layer);
    store::addMember(db, round.id, layer);
}

void giveDocuments(Database& db, const Round& round, LayerId member, const std::vector<DocumentIndex>& documents,
                   Progress& progress)
{
    const Layer origin = store::findLayer(db, round.dataset, round.startingPoint).value_or(Layer());
    store::LayerCursor start(db, origin.id);
    for (const DocumentIndex index : documents) {
        progress.throwIfCancelled();
        store::assignDocument(db, member, index, startingSpans(origin, start.take(index).value_or(Annotation())));
    }
}

std::vector<bool> documentsHad(Database& db, DatasetId dataset, const QString& person)
{
    std::vector<bool> had(store::dataset(db, dataset).documentCount);
    for (const Round& round : store::rounds(db, dataset)) {
        for (const Member& member : round.members) {
            if (!person.isEmpty() && member.name != person)
                continue;
            for (const Assignment& own : store::assignments(db, round.id, member.layer))
                had[own.document] = true;
        }
    }
    return had;
}

} // namespace spanbench
