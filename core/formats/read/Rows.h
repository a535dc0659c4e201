#pragma once

#include "core/base/Json.h"
#include "core/formats/ReadContext.h"

namespace spanbench {

/// Gets a JSON object or a table's row, whose keys are in lower case, with its line.
using RowVisitor = std::function<void(Json& row, qint64 line)>;

/// What is no object is given to the context as a bad record.
void forEachJsonRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit);
/// Of JSON or of a table, whichever the file is.
void forEachRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit);
bool startsAsJson(const ReadContext& context, const SourceFile& file);
/// Whether it starts as a list of tuples or dicts in Python, as spaCy's training data is often kept.
bool startsAsPythonList(const QString& head);

/// With its keys trimmed and in lower case. spaCy's [text, {…}] becomes an object too.
Json asRow(const Json& value);
/// Removes the first of these members that the object has, and gives it. Null if there is none.
Json takeAny(Json& object, const QByteArrayList& keys, QByteArray* used = nullptr);
/// As JSON without the braces.
std::string membersOf(const Json& object);
/// A string, or a number as text.
QString scalarOf(const Json& value);

/// A Python literal of lists, tuples, dicts, strings and numbers, also as NumPy prints them. Discarded if it is none.
Json parsePythonLiteral(std::string_view text);
/// The list or object that a string spells in JSON or Python. Any other value is given back as it is.
Json structureInCell(const Json& value);

} // namespace spanbench
