#pragma once

#include "core/analysis/SpanListing.h"

#include <QTableView>

namespace spanbench::ui {

class Actions;
class SpanTableModel;

/// Shows a SpanTableModel, and takes the keys and clicks that tick, fold and open its lines.
class SpanTableView : public QTableView {
    Q_OBJECT
public:
    SpanTableView(SpanTableModel& lines, Actions& actions);

    /// With `keepPlace`, the current line stays with its string.
    void showListing(SpanListing listing, bool keepPlace);
    /// Those that are ticked or, with none, those of the current line.
    std::vector<ListedSpan> chosenRows() const;
    void step(int direction);

signals:
    void opened(const spanbench::ListedSpan& row);

protected:
    /// Letters and digits are keys here.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    int current() const { return currentIndex().row(); }
    void moveTo(int line, int scrolled);
    void setUnfolded(bool unfolded);
    void tickAndStep();
    void openCurrent();

    SpanTableModel& m_lines;
};

} // namespace spanbench::ui
