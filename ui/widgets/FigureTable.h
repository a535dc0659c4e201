#pragma once

#include <QTableWidget>

#include <functional>

class QKeyEvent;

namespace spanbench::ui {

/// Named figures with bars, as tall as its rows. Each row is a link.
class FigureTable : public QTableWidget {
    Q_OBJECT
public:
    struct Row {
        QString name;
        QStringList figures;
        double bar = 0; // from 0 to 1
        QColor color;
        QString key; // shown as a key cap
        QString tip;
        bool chosen = false;
        std::function<QString()> lateTip; // instead, where wording it at every edit would cost too much
    };

    /// Empty titles give no header.
    explicit FigureTable(const QStringList& figureTitles);
    void setRows(QList<Row> rows);
    const QList<Row>& rows() const { return m_rows; }

signals:
    void rowChosen(int row);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Row> m_rows;
};

} // namespace spanbench::ui
