#pragma once

#include "core/model/OntologyFields.h"

#include <set>

namespace spanbench {

/// One value that a field was given.
struct FieldVersion {
    QString id;
    qint64 time = 0;
    Json value;

    // Format 1 recorded no changes, so what comes from it has a rank in place of a time.
    /// A copy that only repeated what it was sent, like all ranks below this. It yields to any other without a
    /// conflict.
    static constexpr qint64 secondHand = -1;
    static constexpr qint64 inherited = 1;
};

/// Two copies changed a field in different ways, neither knowing of the other.
struct OntologyConflict {
    struct Choice {
        Json value;
        QString text;
        qint64 time = 0; // 0 where unknown
        bool inUse = false;
        /// It holds the lines of all the others.
        bool combined = false;
    };
    OntologyField field;
    QString subject;
    std::vector<Choice> choices;
};

/// An ontology as its copies exchange it. Each field has the versions that are current, and the ids of those that they
/// replaced. Merging takes the union of both, so copies that have met agree, in whatever order they met.
class OntologyHistory {
public:
    static OntologyHistory parse(std::string_view stored);
    /// Equal histories give equal text.
    std::string stored() const;

    void merge(const OntologyHistory& other);
    /// Notes the changes that were made here.
    void record(const OntologyFields& before, const OntologyFields& after, qint64 time);
    /// Gives a field a value that replaces all that it has.
    void choose(const OntologyField& field, const Json& value, qint64 time);
    /// Adds a version beside those that the field has. With `earlier`, it replaces the inherited ones of those values.
    void inherit(const OntologyField& field, const Json& value, qint64 rank, const std::vector<Json>& earlier = {});
    /// Puts a withdrawn label back into use, in the same way on every machine.
    void keepInUse(const LabelUid& label);

    /// In the order in which they were made.
    QList<LabelUid> labels() const;
    /// Also of a label that is no longer in use.
    QString nameOf(const LabelUid& label) const;
    /// The values in use. Labels that were given one name in different copies read as one. Until a conflict is settled,
    /// a label stays in use, the guidelines hold both sides' lines, and any other field has its latest value.
    OntologyFields fields() const { return resolve().fields; }
    QList<OntologyConflict> conflicts() const;

private:
    struct Versions {
        std::vector<FieldVersion> current; // oldest first
        std::set<QString> replaced;
    };
    struct Resolved {
        OntologyFields fields;
        /// Labels with one name, under the one as which they read.
        QMap<LabelUid, QList<LabelUid>> namesakes;

        QList<LabelUid> groupOf(const LabelUid& label) const { return namesakes.value(label, {label}); }
    };

    Resolved resolve() const;
    void applyInheritedRules(OntologyFields& fields) const;
    /// Those that count, one for each value, oldest first.
    std::vector<FieldVersion> candidates(const QList<LabelUid>& labels, const QString& name) const;
    /// The names of the fields that any of the labels has.
    std::set<QString> fieldNames(const QList<LabelUid>& labels) const;
    void replace(const OntologyField& field, FieldVersion version);

    std::map<OntologyField, Versions> m_fields;
};

} // namespace spanbench
