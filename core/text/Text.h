#pragma once

#include "core/base/Strings.h"

#include <compare>
#include <vector>

namespace spanbench {

/// Half-open, in code points, like every plain `int` offset in the program.
struct Range {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    bool isEmpty() const { return end <= start; }
    bool contains(int offset) const { return start <= offset && offset < end; }
    bool overlaps(Range other) const { return start < other.end && other.start < end; }
    bool operator==(const Range&) const = default;
};

/// An index into a QString.
struct Utf16 {
    int index = 0;
};

/// A document's text, addressed by code point. The only place that converts to and from UTF-16.
class Text {
public:
    Text() = default;
    explicit Text(QString string);

    const QString& string() const { return m_string; }
    int length() const { return int(m_string.size() - m_astral.size()); }
    Range whole() const { return {0, length()}; }

    Utf16 toUtf16(int offset) const;
    /// An index between two surrogates gives the offset of their code point.
    int fromUtf16(Utf16 position) const;

    char32_t at(int offset) const;
    QString slice(Range range) const;
    /// Without the white space at its edges; empty if there is nothing else.
    Range trimmed(Range range) const;

private:
    QString m_string;
    std::vector<int> m_astral; // offsets of the code points that take two units
};

/// Counts the code points of valid UTF-8.
int codePointCount(std::string_view utf8);

} // namespace spanbench
