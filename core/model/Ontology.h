#pragma once

#include "core/model/Span.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

namespace spanbench {

enum class Structure { Nested, Flat, WholeDocument };

struct Label {
    LabelId id = 0;
    QString name;
    QString title;
    QString definition;
    QStringList examples;
    QString key;
    QString color;
    QString group;
    std::string extra; // a JSON object of the members that we do not know

    bool operator==(const Label&) const = default;
};

/// A ruling that stands in the guidelines as an example.
struct Precedent {
    QString context;
    QString passage;
    QList<std::pair<QString, LabelId>> spans; // none: no entity
    QString reason;
};

/// Something that a span can say besides its label. Spans hold their values under its name.
struct Attribute {
    enum Type { Flag, Choice, Text };

    QString name;
    Type type = Flag;
    QStringList choices;
    /// Unset, it is for all labels. These may have been retired since: see Ontology::labelsOf().
    std::optional<QList<LabelId>> labels;
    QString definition;
    std::string extra;

    bool operator==(const Attribute&) const = default;
};

/// What an ontology says besides its labels.
struct OntologyHeader {
    QString name;
    QString task;
    QString language;
    QString guidelines;
    QList<Precedent> precedents;
    QList<Attribute> attributes;
    Structure structure = Structure::Nested;
    /// False while the labels are just those met in files, so that an import may add more.
    bool closed = false;
    std::string extra;
};

/// Labels that were merged into another, or removed. Stored spans keep their ids and are read through this, so that
/// neither step rewrites anybody's work, and packets that are still out stay valid.
using RetiredLabels = QMap<LabelId, LabelId>;
constexpr LabelId noLabel = -1;
SpanList withCurrentLabels(SpanList spans, const RetiredLabels& retired);

class Ontology : public OntologyHeader {
public:
    Ontology() = default;
    explicit Ontology(const QStringList& labelNames);

    /// In the order of display.
    const QList<Label>& labels() const { return m_labels; }
    /// An unknown id gives a label without a name.
    const Label& label(LabelId id) const;
    std::optional<LabelId> find(const QString& labelName) const;
    /// One more than the highest id, retired ones included.
    int idLimit() const { return int(m_rowOfId.size()); }
    bool hasDefinitions() const;
    /// The labels in use that it is for, in the order of display.
    QList<LabelId> labelsOf(const Attribute& attribute) const;

    LabelId findOrAdd(const QString& labelName);
    /// Adds the label, or replaces the one with its id. One that was retired is back in use.
    void put(const Label& label);
    void sortByName();
    /// Puts the label in that place in the order of display.
    void move(LabelId id, int row);
    const RetiredLabels& retired() const { return m_retired; }
    /// From now on the label's spans read as `successor`, or not at all.
    void retire(LabelId id, LabelId successor = noLabel);
    /// Takes away a label that seems unused. Should a span with it turn up, such as in a packet, the label comes back.
    void withdraw(LabelId id);
    bool isWithdrawn(LabelId id) const { return m_withdrawn.contains(id); }
    /// `other` with our ids for the labels that both have, so that stored spans keep their meaning. The rest of ours
    /// are withdrawn.
    Ontology replacedBy(const Ontology& other) const;

private:
    QList<Label> m_labels;
    QList<int> m_rowOfId;
    QHash<QString, LabelId> m_idOfName;
    RetiredLabels m_retired;
    QSet<LabelId> m_withdrawn;
};

} // namespace spanbench
