#pragma once

#include <QTableWidget>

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
    };

    /// Empty titles give no header.
    explicit FigureTable(const QStringList& figureTitles);
    void setRows(QList<Row> rows);
    const QList<Row>& rows() const { return m_rows; }

signals:
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Row> m_rows;
};

} // namespace spanbench::ui
