#pragma once

#include "core/formats/Record.h"

#include <unordered_map>

namespace spanbench {

/// Turns the spans of records into valid ones, whatever format they came in.
class SpanChecker {
public:
    /// Labels that are met are added to an ontology that is not closed.
    explicit SpanChecker(Ontology& ontology) : m_ontology(ontology) {}

    /// Adds what is wrong to the record's problems, and then gives no spans.
    SpanList check(Record& record, std::string_view text);

private:
    std::optional<LabelId> knownLabel(const std::string& name);

    Ontology& m_ontology;
    std::unordered_map<std::string, LabelId> m_known;
};

} // namespace spanbench
