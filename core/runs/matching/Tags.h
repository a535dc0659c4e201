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
    /// The label as the model wrote it: the name, or an attribute as in <span class="PER">.
    QString written;
    /// The tag that holds the name: this one or, as in "[x](PER)", its partner.
    Range naming;
};

/// Whether a tag's name is one for wrapping or laying out a text, such as "output" or "br", and so no invented label.
bool isLayoutName(const QString& name);

/// XML's tags, also escaped, and marks in brackets. They are in order, and none overlaps another.
std::vector<Tag> findTags(const Text& reply, const Ontology& ontology);

} // namespace spanbench
