#pragma once

#include "core/base/Json.h"
#include "core/model/Suggestion.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace spanbench::ui {

class Actions;
class EditingPane;
class Session;
class SuggestionFeed;

/// Beside Annotate's page: where each layer's suggestions come from, and why the one in hand is there.
class SuggestionPanel : public QWidget {
    Q_OBJECT

public:
    SuggestionPanel(Session& session, const Actions& actions, EditingPane& page, SuggestionFeed& feed);

    /// Also for when the layers have changed.
    void setLayer(LayerId layer);
    void setSource(const SuggestionSource& source);
    void chooseSource();

    Json savedSources() const;
    void restoreSources(const Json& saved);

signals:
    void sourceChanged(const spanbench::SuggestionSource& source);
    void left();

private:
    void addChoice(const QString& title, const SuggestionSource& source);
    void showReason();

    Session& m_session;
    const Actions& m_actions;
    EditingPane& m_page;
    SuggestionFeed& m_feed;
    LayerId m_layer = 0;
    QMap<LayerId, SuggestionSource> m_chosen;
    QList<SuggestionSource> m_choices;
    QString m_failure;
    QComboBox* m_source;
    QWidget* m_saved;
    QLabel* m_subject;
    QLabel* m_reason;
};

} // namespace spanbench::ui
