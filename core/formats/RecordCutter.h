#pragma once

#include "core/formats/Record.h"
#include "core/text/Cutting.h"

#include <QHash>

#include <functional>

namespace spanbench {

/// Cuts records into sentences or paragraphs, which keep their spans. All of a source's layers must be cut at the same
/// places, so it studies every record before it cuts one.
class RecordCutter {
public:
    /// `fileName` is for the pieces of documents that have no id.
    RecordCutter(Cut cut, const QString& fileName) : m_cut(cut), m_fileName(fileName.toStdString()) {}

    void study(const Record& record);
    /// A bad record is given whole, so that its problems are told in the file's own offsets.
    void cut(Record& record, const std::function<void(Record&)>& give);

    /// How many cuts were not made, because they would have fallen inside a span.
    qint64 sparedCuts() const { return m_sparedCuts; }

private:
    std::vector<Range> piecesOf(const Text& text);

    Cut m_cut;
    std::string m_fileName;
    /// The spans that lie within no piece, by the hash of their text.
    QHash<size_t, std::vector<Range>> m_crossing;
    qint64 m_documents = 0;
    qint64 m_sparedCuts = 0;
};

} // namespace spanbench
