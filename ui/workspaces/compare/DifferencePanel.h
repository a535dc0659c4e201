#pragma once

#include "core/model/Remarks.h"
#include "ui/shared/DocumentPair.h"

#include <QAbstractTableModel>
#include <QWidget>
#include <Qt>

class QLabel;
class QTableView;

namespace spanbench::ui {

class LiveScore;
class Session;

/// A document's differences, and after them the spans that were dropped from the model's reply.
class DifferenceModel : public QAbstractTableModel {
    Q_OBJECT
public:
    DifferenceModel(const DocumentPair& pair, const Session& session, QObject* parent);

    /// After the pair has changed.
    void reload();
    /// Where a dropped span might belong.
    std::optional<Range> nearMatch(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString cell(int row, int column) const;
    QString describe(const SpanList& spans) const;

    const DocumentPair& m_pair;
    const Session& m_session;
    int m_differences = 0;
    QList<DroppedSpan> m_dropped;
};

/// Under the text: the document's own score and state, and the table of its differences.
class DifferencePanel : public QWidget {
    Q_OBJECT
public:
    DifferencePanel(const DocumentPair& pair, const Session& session, const LiveScore& score);

    void reload();
    void showScore();
    void setCurrent(int difference);
    /// Of the prediction's spans among these.
    void showStories(const SpanList& spans);

signals:
    void differenceChosen(int difference);
    void textChosen(spanbench::Range range);
    void left();

private:
    QString notice() const;

    const DocumentPair& m_pair;
    const LiveScore& m_score;
    DifferenceModel* m_model;
    QLabel* m_title;
    QLabel* m_figures;
    QLabel* m_notice;
    QLabel* m_story;
    QTableView* m_table;
    bool m_selecting = false;
};

} // namespace spanbench::ui
