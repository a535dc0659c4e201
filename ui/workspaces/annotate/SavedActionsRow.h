#pragma once

#include "core/learning/Actions.h"
#include "core/project/Changes.h"

#include <QWidget>

#include <deque>

class QLabel;

namespace spanbench::ui {

class Session;
class SuggestionFeed;

/// The share of actions that suggestions saved in the documents finished last, counted as `suggest --replay` does.
class SavedActionsRow : public QWidget {
    Q_OBJECT

public:
    SavedActionsRow(Session& session, const SuggestionFeed& feed);

private:
    void follow(const Changes& changes);
    void showShare();

    Session& m_session;
    const SuggestionFeed& m_feed;
    std::deque<std::pair<DocumentIndex, learning::ActionCount>> m_latest;
    QLabel* m_title;
    QLabel* m_share;
};

} // namespace spanbench::ui
