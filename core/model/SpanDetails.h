#pragma once

#include "core/base/Json.h"
#include "core/model/Span.h"

#include <map>

namespace spanbench {

/// A span's note and attributes, by name. A value is text, or true for a flag. They stand in Span::extra, as the
/// members "note" and "attributes", and never decide whether two spans match.
using SpanDetails = std::map<QString, Json>;

/// The note goes under the empty name, which no attribute can have.
constexpr QLatin1StringView noteName("");
constexpr QLatin1StringView unsureName("unsure");

/// Span::extra as an object.
Json membersOf(const Span& span);
void setMembers(Span& span, const Json& members);

/// A number reads as text. What has any other shape is no detail, and stays an unknown key.
SpanDetails detailsOf(const Span& span);
/// Null if it has none.
Json detailOf(const Span& span, const QString& name);
/// Sets these and leaves the rest. Null, false or empty text removes one.
void changeDetails(Span& span, const SpanDetails& changes);
/// What changeDetails() needs to get from the one to the other.
SpanDetails changedDetails(const SpanDetails& before, const SpanDetails& after);
/// Whether it has unknown keys besides.
bool hasMoreThanDetails(Span span);

/// To follow the label: "?" if it is unsure, and "✎" for a note or another attribute.
QString signsOf(const Span& span);
/// One line of plain text, such as "unsure · id: Q42 · “Or the bay?”". Empty if it has no details.
QString describeDetails(const Span& span);
QString describeDetails(const SpanDetails& details);
/// "note", "unsure" in the user's language, or the attribute's name.
QString detailTitle(const QString& name);

} // namespace spanbench
