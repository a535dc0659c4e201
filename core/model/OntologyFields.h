#pragma once

#include "core/base/Json.h"
#include "core/model/LabelUid.h"
#include "core/model/Ontology.h"

#include <map>

namespace spanbench {

// An ontology as separate values, so that two sets of changes to it can be merged one by one.

/// One thing that can change by itself: the guidelines, a precedent, an attribute, one label's definition.
struct OntologyField {
    LabelUid label; // empty for the ontology as a whole
    QString name;

    /// Whether the label is in use (true), removed with its spans (false), merged (the other's uid) or withdrawn
    /// (null).
    static OntologyField fateOf(const LabelUid& label) { return {label, QStringLiteral("fate")}; }
    static OntologyField nameOf(const LabelUid& label) { return {label, QStringLiteral("name")}; }
    /// The uids of the labels in use and the names of the precedents' and attributes' fields, in the order of display.
    static OntologyField order() { return {{}, QStringLiteral("order")}; }
    static OntologyField guidelines() { return {{}, QStringLiteral("guidelines")}; }
    static OntologyField attribute(const QString& name) { return {{}, QStringLiteral("attribute ") + name}; }

    bool isFate() const { return name == u"fate"; }
    bool isPrecedent() const { return name.startsWith(u"precedent "); }
    bool isAttribute() const { return name.startsWith(u"attribute "); }
    QString attributeName() const { return name.section(u' ', 1); }
    /// Bookkeeping, in which nobody needs to settle a difference.
    bool isMinor() const { return name == u"order" || name == u"closed" || name == u"formerly"; }

    bool operator==(const OntologyField&) const = default;
    bool operator<(const OntologyField& other) const
    {
        return std::tie(label, name) < std::tie(other.label, other.name);
    }
};

/// What is empty is null or absent.
using OntologyFields = std::map<OntologyField, Json>;

const Json& valueOf(const OntologyFields& fields, const OntologyField& field);

/// `uids` has one for each label number.
OntologyFields fieldsOf(const Ontology& ontology, const QList<LabelUid>& uids);
/// Gives a sound ontology whatever the fields hold. Of two labels with one name, the later gets a ′.
Ontology ontologyOf(OntologyFields fields, const QList<LabelUid>& uids);
/// Makes each merged label lead straight to one in use. Where merges go in a circle, or into a label that someone else
/// has removed, the merged label stays in use, since nobody meant its spans to go.
void resolveFates(OntologyFields& fields);

struct FieldChange {
    OntologyField field;
    Json before;
    Json after;
};
/// Of a label that is not in use afterwards, only its fate counts.
std::vector<FieldChange> changesBetween(const OntologyFields& before, const OntologyFields& after);

/// Such as "The definition of “ORG”". The labels' names come from `fields`.
QString describeField(const OntologyField& field, const OntologyFields& fields);
QString describeValue(const OntologyField& field, const Json& value, const OntologyFields& fields);

} // namespace spanbench
