#pragma once

#include "core/model/Layer.h"
#include "ui/spanview/Marks.h"

#include <QStringList>

namespace spanbench::ui {

/// One document as the page shows it.
struct PageDocument {
    Document document;
    /// One list for each pane, each sorted by start.
    std::vector<std::vector<Mark>> marks;
    /// For the gutter.
    State state = State::Untouched;
    /// By pane: shown in place of the text, unless empty.
    QStringList notes;
    /// What the search has found, sorted.
    std::vector<Range> hits;
    /// It is there only to be read.
    bool dimmed = false;
    /// They are among the first pane's marks. Finishing the page accepts them.
    SpanList suggestions;
};

} // namespace spanbench::ui
