#pragma once

#include "core/model/Dataset.h"

namespace spanbench {

class Database;

/// What one extraction reads: its own stretch, within a window that adds the context.
struct Chunk {
    Range own;
    Range window;
    /// Its end was forced in the middle of a sentence, so it may cut an entity.
    bool cutsSentence = false;
};

/// Records of one group as one text, with a line end between them.
class Passage {
public:
    explicit Passage(const std::vector<Document>& documents);

    const Text& text() const { return m_text; }
    /// Where each record stands in the text.
    const std::vector<Range>& records() const { return m_records; }
    /// Chunks of about `length`, cut at the nearest sentence end, else between words.
    std::vector<Chunk> chunks(int length, int context) const;
    /// Without their white space.
    std::vector<Range> sentencesIn(Range range) const;

private:
    Text m_text;
    std::vector<Range> m_records;
};

/// Divides documents into runs of neighbours that share a group. Labels for whole documents keep each apart.
std::vector<Range> passagesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents);

} // namespace spanbench
