#pragma once

#include "core/formats/UnifiedWriter.h"

#include <memory>

namespace spanbench {

/// Writes one layer in one format. Nothing is replaced before finish().
class Writer {
public:
    virtual ~Writer() = default;

    virtual void add(const OutgoingRecord& record) = 0;
    virtual void finish() = 0;
};

/// What a format can hold, and how to write it.
struct OutputFormat {
    enum Holds {
        Nesting = 1,
        Crossing = 2,
        BlankEdges = 4,
        Confidence = 8,
        Unannotated = 16,
        UnknownKeys = 32,
        States = 64,
        Times = 128,
        Details = 256,
    };

    const char* name;
    const char* title;
    const char* suffix; // empty for a folder
    int holds;
    std::unique_ptr<Writer> (*open)(const QString& path, const Ontology& ontology);
};

const std::vector<OutputFormat>& outputFormats();
const OutputFormat& outputFormatNamed(const QString& name);
/// Without a name, the first format with the ending of `path`, else the first of all. Then it throws if that ending
/// promises a format that we do not write.
const OutputFormat& outputFormatFor(const QString& name, const QString& path);

/// Takes out of records what a format cannot hold, and keeps count.
class FormatFitter {
public:
    FormatFitter(const OutputFormat& format, const Ontology& ontology);

    /// False if the record cannot be written at all.
    bool fit(OutgoingRecord& record);
    /// A sentence for each kind of loss.
    QStringList losses() const;

private:
    void fitSpans(OutgoingRecord& record);

    const OutputFormat& m_format;
    QStringList m_remarks;
    QMap<QString, qint64> m_counts;
};

} // namespace spanbench
