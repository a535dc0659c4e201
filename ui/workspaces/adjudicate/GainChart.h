#pragma once

#include <QWidget>

class QLabel;

namespace spanbench::ui {

class LiveBoard;

/// How much F1 the open disputes' rulings are expected to add, and how that falls along the queue.
class GainChart : public QWidget {
    Q_OBJECT
public:
    explicit GainChart(const LiveBoard& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void reload();

    const LiveBoard& m_board;
    QLabel* m_caption;
    /// The share of the gain that is left, at even steps along the queue.
    std::vector<double> m_left;
};

} // namespace spanbench::ui
