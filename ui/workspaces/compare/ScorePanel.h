#pragma once

#include "core/scoring/Score.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace spanbench::ui {

class LiveIntervals;
class Headline;
class Actions;
class FigureTable;
class LiveScore;
class Session;

/// The dataset's score, its errors by kind, and each label's score. Its figures are links that filter the list.
class ScorePanel : public QScrollArea {
    Q_OBJECT
public:
    ScorePanel(Session& session, const Actions& actions, const LiveScore& score);

    /// Marks the rows that the search filters by.
    void setQuery(const QString& query);

signals:
    void termChosen(const QString& key, const QString& value);
    void left();

private:
    QPushButton* makeLink(const char* name, const QString& state);
    void reload();
    void showScope(const Score& score);
    void showReviewOffer(const Score& score);
    void showErrors(const Score& score);
    void showLabels(const Score& score);
    bool isChosen(const QString& key, const QString& value) const;

    Session& m_session;
    const Actions& m_actions;
    const LiveScore& m_score;
    QString m_query;
    Headline* m_exact;
    Headline* m_relaxed;
    Headline* m_overlap;
    QLabel* m_title;
    QHash<QString, QPushButton*> m_links;
    QLabel* m_advice;
    QPushButton* m_review;
    QLabel* m_sameModel;
    QLabel* m_asImported;
    QLabel* m_ceiling;
    QWidget* m_scores;
    QWidget* m_errorsPart;
    FigureTable* m_errors;
    QComboBox* m_matching;
    FigureTable* m_labels;
    QLabel* m_threshold;
    QSlider* m_confidence;
    LiveIntervals* m_intervals;
    LiveIntervals* m_importedIntervals;
};

} // namespace spanbench::ui
