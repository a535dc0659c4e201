#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

/// A label's name inside a tag: the name itself, with only what would end the tag written as entities.
QString tagName(const QString& label);

/// The text with its spans as inline tags. Of two spans that cross, the later one is left out.
QString taggedText(const Text& text, const SpanList& spans, const Ontology& ontology);

/// Finds the label that a model meant, whatever it did to case, hyphens and spaces.
class LabelResolver {
public:
    explicit LabelResolver(const Ontology& ontology);
    std::optional<LabelId> resolve(const QString& name) const;

private:
    QHash<QString, LabelId> m_exact;
    QHash<QString, std::optional<LabelId>> m_loose; // empty where two labels differ in nothing else
};

/// Something in a reply that looks like a tag.
struct Tag {
    enum Kind { Opening, Closing, Empty };

    Range place;
    Kind kind = Opening;
    QString name;
    std::optional<LabelId> label;
};

std::vector<Tag> findTags(const Text& reply, const Ontology& ontology);

} // namespace spanbench
