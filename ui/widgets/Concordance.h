#pragma once

#include "core/text/Snippet.h"

#include <QTableView>

class QKeyEvent;

namespace spanbench::ui {

struct ConcordanceLine {
    QString title;
    Snippet snippet;
    QString note;
    /// Why the user should look before ticking it. Such a line starts without a tick.
    QString doubt;
};

class ConcordanceModel;

/// Passages one under another, with their matches in line.
class Concordance : public QTableView {
    Q_OBJECT
public:
    /// With ticks, Space or a click toggles a line.
    explicit Concordance(bool withTicks);

    void setLines(std::vector<ConcordanceLine> lines);
    void tickAll(bool on);
    /// Those of `items`, one for each line, whose lines are ticked.
    template <class T>
    std::vector<T> ticked(const std::vector<T>& items) const
    {
        std::vector<T> found;
        for (int line = 0; line < std::ssize(items); ++line) {
            if (isTicked(line))
                found.push_back(items[line]);
        }
        return found;
    }
    int tickCount() const;

signals:
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isTicked(int line) const;

    ConcordanceModel* m_model;
};

} // namespace spanbench::ui
