#pragma once

#include "core/base/Json.h"
#include "core/formats/ReadContext.h"

namespace spanbench {

/// Gets a JSON object or a table's row, whose keys are in lower case, with its line.
using RowVisitor = std::function<void(Json& row, qint64 line)>;

/// What is no object is given to the context as a bad record.
void forEachJsonRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit);
/// With its keys trimmed and in lower case. spaCy's [text, {…}] becomes an object too.
Json asRow(const Json& value);

/// A Python literal of lists, tuples, dicts, strings and numbers. Discarded if it is none.
Json parsePythonLiteral(std::string_view text);
/// A string, or a number as text.
QString scalarOf(const Json& value);

/// Makes records of rows, by the user's choice of fields, else by the usual names.
class RowMapper {
public:
    explicit RowMapper(ReadContext& context, QStringList tagNames = {})
        : m_context(context), m_tagNames(std::move(tagNames))
    {
    }

    /// Keys that mean nothing to us are kept. A span's `user` stays in its extra.
    Record map(Json row, qint64 line);
    /// Maps and gives it. Rows of one span each are gathered into their document first.
    void add(Json row, qint64 line);
    void flush();

private:
    /// Null if the row has no such field.
    Json take(Json& row, const char* role, std::initializer_list<const char*> usual);
    void noteUnreadSpans(const Json& row, qint64 line);
    void addSpans(const Json& spans, Record& record);
    void addTokens(const Json& tokens, const Json& tags, Record& record);

    ReadContext& m_context;
    QStringList m_tagNames; // for tags that are integers
    std::optional<Record> m_gathered;
    bool m_rowIsSpan = false;
    /// Our own tables give the text on a document's first row only, so an equal text is another document.
    bool m_textOnce = false;
};

/// Drops a span's quote where it differs from its text only in case or white space, as exporters often make it.
void forgiveQuotes(Record& record);

} // namespace spanbench
