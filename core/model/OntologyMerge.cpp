#include "core/model/OntologyMerge.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"
#include "core/model/OntologyFields.h"

#include <QSet>

namespace spanbench {
namespace {

/// Each with the blank lines before it, which are too alike to tell two texts' places by.
QStringList linesOf(const QString& text)
{
    QStringList lines;
    QString blank;
    for (const QString& line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            blank += line + u'\n';
        else
            lines << std::exchange(blank, {}) + line;
    }
    return lines;
}

QSet<QString> lineSetOf(const QString& text)
{
    QSet<QString> lines;
    for (const QString& line : linesOf(text))
        lines << line.trimmed();
    return lines;
}

/// Nothing if both rewrote the same line, or there was no text to start from.
std::optional<QString> mergedText(const QString& base, const QString& ours, const QString& theirs)
{
    const QSet<QString> before = lineSetOf(base);
    const QSet<QString> goneHere = before - lineSetOf(ours);
    const QSet<QString> goneThere = before - lineSetOf(theirs);
    if (before.isEmpty() || goneHere.intersects(goneThere))
        return std::nullopt;
    QStringList lines = combinedItems(linesOf(ours), linesOf(theirs));
    lines.removeIf(
        [&](const QString& line) { return goneHere.contains(line.trimmed()) || goneThere.contains(line.trimmed()); });
    return lines.join(u'\n');
}

/// Without those that only one of the two lists.
Json sharedOrder(const Json& order, const Json& other)
{
    QSet<QString> listed;
    for (const Json& name : other)
        listed << stringOf(name);
    Json shared = Json::array();
    for (const Json& name : order) {
        if (listed.contains(stringOf(name)))
            shared.push_back(name);
    }
    return shared;
}

Json steppedOrder(const Json& current, const FieldChange& change)
{
    QStringList names;
    for (const Json* list : {&change.after, &current}) {
        for (const Json& name : *list)
            names << stringOf(name);
    }
    names.removeDuplicates();
    return std::vector(names.begin(), names.end());
}

/// Nothing for a change that goes without saying.
std::optional<FileDifference> describeChange(const FieldChange& change, const OntologyFields& from,
                                             const OntologyFields& names)
{
    const OntologyField& field = change.field;
    const bool reorders = field == OntologyField::order() &&
                          sharedOrder(change.before, change.after) != sharedOrder(change.after, change.before);
    const bool ofNewLabel = !field.label.isEmpty() && valueOf(from, OntologyField::fateOf(field.label)) != true;
    if ((field.isMinor() && !reorders) || (ofNewLabel && !field.isFate()))
        return std::nullopt;
    const QString subject = describeField(field, names);
    if (field.isFate())
        return change.after == true
                   ? FileDifference{FileDifference::New, subject}
                   : FileDifference{FileDifference::Gone, subject, tr("It stays while a span has it.")};
    return FileDifference{
        FileDifference::Changed, subject,
        describeRewrite(describeValue(field, change.before, names), describeValue(field, change.after, names))};
}

} // namespace

MergedOntology applyStep(const Ontology& current, const Ontology& from, const Ontology& to)
{
    // Within one project, a label's number serves as its uid.
    QList<LabelUid> uids;
    while (uids.size() < std::max({current.idLimit(), from.idLimit(), to.idLimit()}))
        uids << QString::number(uids.size());
    const OntologyFields before = fieldsOf(from, uids);
    const OntologyFields after = fieldsOf(to, uids);
    const OntologyFields own = fieldsOf(current, uids);
    OntologyFields fields = own;
    // A label that comes back into use needs its name and the rest.
    for (const OntologyFields* side : {&after, &before}) {
        for (const auto& [field, value] : *side) {
            if (!field.label.isEmpty() && !field.isFate() && valueOf(own, OntologyField::fateOf(field.label)) != true)
                fields.try_emplace(field, value);
        }
    }

    MergedOntology merged;
    for (const FieldChange& change : changesBetween(before, after)) {
        const OntologyField& field = change.field;
        const Json ours = valueOf(fields, field);
        if (ours == change.after || (field.isFate() && ours != true && change.after.is_null()))
            continue;
        const auto text = field == OntologyField::guidelines()
                              ? mergedText(stringOf(change.before), stringOf(ours), stringOf(change.after))
                              : std::nullopt;
        if (field == OntologyField::order()) {
            fields[field] = steppedOrder(ours, change);
        } else if (ours == change.before || text) {
            fields[field] = ours == change.before ? change.after : Json(*text);
        } else {
            merged.differences.append(
                {FileDifference::Conflict, describeField(field, fields),
                 describeConflict(describeValue(field, ours, fields), describeValue(field, change.after, fields))});
            continue;
        }
        if (const auto difference = describeChange(change, before, fields))
            merged.differences << *difference;
    }
    merged.ontology = ontologyOf(std::move(fields), uids);
    return merged;
}

QStringList combinedItems(const QStringList& first, const QStringList& second)
{
    QHash<QString, QList<qsizetype>> places;
    for (qsizetype place = 0; place < first.size(); ++place)
        places[first[place].trimmed()] << place;
    QList<QStringList> inFrontOf(first.size());
    QStringList waiting;
    for (const QString& item : second) {
        if (QList<qsizetype>& unpaired = places[item.trimmed()]; unpaired.isEmpty())
            waiting << item;
        else
            inFrontOf[unpaired.takeFirst()] = std::exchange(waiting, {});
    }
    QStringList all;
    for (qsizetype place = 0; place < first.size(); ++place)
        all << inFrontOf[place] << first[place];
    return all + waiting;
}

QString combinedText(const QString& first, const QString& second)
{
    return combinedItems(linesOf(first), linesOf(second)).join(u'\n');
}

} // namespace spanbench
