#pragma once

#include "core/model/Span.h"

#include <QString>
#include <memory>

namespace spanbench::ui {

/// A word beside a label that says what is wrong there.
struct Badge {
    QString text;
    bool severe = false;
};

/// A span's note and attributes.
struct MarkDetails {
    QString signs;
    QString description;
};

/// A span as it is drawn.
struct Mark {
    enum Style : quint8 {
        Quiet,
        Strong,
        /// Where another pane has a span and this one has none.
        Ghost,
        Suggested,
    };

    Range range;
    LabelId label = 0;
    Style style = Strong;
    const Badge* badge = nullptr; // outlives the mark

    std::shared_ptr<const MarkDetails> details;

    Span span() const { return {range.start, range.end, label}; }
    bool operator==(const Mark&) const = default;
};

/// One pane's marks, found by position without scanning them all.
class MarkIndex {
public:
    MarkIndex() = default;
    /// Sorted by start.
    explicit MarkIndex(std::vector<Mark> marks);

    std::vector<Mark> overlapping(Range range) const;
    /// No mark, old or new, may reach across an edge of `stretch`.
    void replace(Range stretch, std::vector<Mark> marks);

private:
    std::vector<Mark> m_marks;
    std::vector<int> m_reach; // the furthest end so far
};

void addMark(std::vector<Mark>& marks, const Span& span, Mark::Style style = Mark::Strong,
             const Badge* badge = nullptr);
std::vector<Mark> marksOf(const SpanList& spans, const SpanList& suggestions = {});

} // namespace spanbench::ui
