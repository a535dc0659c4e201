#pragma once

#include "core/formats/Record.h"

#include <unordered_map>

namespace spanbench {

/// Rejects the record if a span's own "text" is not what it covers, unless converting from UTF-16 offsets mends that.
void checkQuotes(Record& record, const Text& text);

/// Turns the spans of records into valid ones, whatever format they came in.
class SpanChecker {
public:
    /// Labels that are met are added to an ontology that is not closed.
    explicit SpanChecker(Ontology& ontology) : m_ontology(ontology) {}

    /// Adds what is wrong to the record's problems, and then gives no spans.
    SpanList check(Record& record, std::string_view text);

    /// Lets a name stand for a label that has been renamed, merged or removed since a file was first read.
    void alias(const QString& name, LabelId label) { m_known.insert_or_assign(name.toStdString(), label); }
    /// The labels' names as the records have given them so far.
    const std::unordered_map<std::string, LabelId>& names() const { return m_known; }

private:
    std::optional<LabelId> knownLabel(const std::string& name);

    Ontology& m_ontology;
    std::unordered_map<std::string, LabelId> m_known;
};

} // namespace spanbench
