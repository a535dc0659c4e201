#pragma once

#include "core/report/Chart.h"

#include <QWidget>

class QContextMenuEvent;
class QKeyEvent;

namespace spanbench::ui {

/// A chart whose marks are links. Its context menu saves it as SVG or PNG.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(const char* name);

    /// A saved copy has its title in any case.
    void setChart(Chart chart, bool titled = true);
    const Chart& chart() const { return m_chart; }

signals:
    void markChosen(int series, int category);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int markAt(QPointF point) const;
    void choose(int mark);

    Chart m_chart;
    Chart m_shown;
    Drawing m_drawing;
    int m_current = -1;
};

/// As PNG if the name ends so, else as SVG.
void saveChart(const Chart& chart, const QString& path);

} // namespace spanbench::ui
