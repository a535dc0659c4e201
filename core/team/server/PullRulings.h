#pragma once

namespace spanbench {

class Rows;
class ServerLabels;
struct SyncExchange;

// What the judge's other machines have decided.

/// The rows have: round, position, content, labels, lineage.
void takeRulings(SyncExchange& exchange, Rows rows, ServerLabels& labels);
/// The rows have: round, position, spans, labels.
void takeVerdicts(SyncExchange& exchange, Rows rows, ServerLabels& labels);

} // namespace spanbench
