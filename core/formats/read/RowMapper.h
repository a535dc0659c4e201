#pragma once

#include "core/formats/read/OffsetJudge.h"
#include "core/formats/read/Rows.h"

namespace spanbench {

/// Makes records of rows, by the user's choice of fields, else by the usual names. Keys that mean nothing to us are
/// kept.
class RowMapper {
public:
    /// Records go to `sink`, else to the context. They go in batches, since a batch shows what its offsets count.
    explicit RowMapper(ReadContext& context, std::function<void(Record&)> sink = {});

    /// For tags that are integers, unless the user has named them.
    void nameTags(const QStringList& names) { m_tagNames = m_tagNames.isEmpty() ? names : m_tagNames; }
    /// Makes each row without offsets a span, which this column quotes.
    void setQuoteColumn(const std::string& name) { m_quoteColumn = name; }
    OffsetJudge& offsets() { return m_offsets; }

    /// Rows of one span each are gathered into their document. The record may be amended until the next call.
    Record& add(Json row, qint64 line);
    void flush();

private:
    RowRecord map(Json row, qint64 line);
    /// Null if the row has no such field.
    Json take(Json& row, const char* role, const QByteArrayList& usual);
    Json takeText(Json& row);
    Json takeTokens(Json& row, const Json& text, Record& record);
    Json takeTags(Json& row, const Json& tokens, const Record& record);
    bool takeSpanOfRow(Json& row, RowRecord& mapped);
    void takeSpans(Json& row, RowRecord& mapped);
    void addTokens(const Json& tokens, const Json& tags, RowRecord& mapped);
    void addTags(const Json& tags, RowRecord& mapped);
    void noteWhatIsNotRead(const Json& row, qint64 line);

    ReadContext& m_context;
    std::function<void(Record&)> m_sink;
    OffsetJudge m_offsets;
    QStringList m_tagNames;
    QString m_outsideTag;
    std::vector<RowRecord> m_batch;
    size_t m_batchBytes = 0;
    std::optional<std::string> m_quoteColumn;
    bool m_startsAreTimes = false;
    bool m_rowIsSpan = false;
    /// Our own tables give the text on a document's first row only, so an equal text is another document.
    bool m_textOnce = false;
};

/// Going by its name.
bool isColumnForQuotes(const std::string& name);
/// Whether a row has one of the usual keys for spans or labels.
bool hasKeyForSpans(const Json& row);

} // namespace spanbench
