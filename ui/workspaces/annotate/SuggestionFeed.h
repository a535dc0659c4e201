#pragma once

#include "core/model/Position.h"
#include "core/project/Suggesting.h"
#include "ui/foundation/Job.h"

#include <QCache>
#include <QTimer>

namespace spanbench::ui {

class EditingPane;
class Session;

/// Keeps suggestions ready for what a page shows and will show next. All learning and suggesting is done in a job.
class SuggestionFeed : public QObject {
    Q_OBJECT

public:
    SuggestionFeed(Session& session, EditingPane& page);

    /// Another layer or source starts afresh.
    void setSource(LayerId layer, const SuggestionSource& source);
    LayerId layer() const { return m_layer; }
    const SuggestionSource& source() const { return m_source; }

    /// False while the source has not been asked about that document.
    bool hasAnswered(DocumentIndex document) const;
    /// Whatever the user has done with them since.
    SpanList offered(DocumentIndex document) const;
    std::optional<Suggestion> find(DocumentIndex document, const Span& span) const;
    /// Whether suggestions stop short of its end, since that has not come near the view.
    bool stopsShort(const Document& document) const;
    /// Whether the page has its suggestions, and all has been learned.
    bool isIdle() const { return !m_job.isRunning() && !m_soon.isActive(); }

signals:
    void sourceChanged();
    void changed(const std::vector<spanbench::DocumentIndex>& documents);
    /// Even where the spans stay the same, their reasons may be new.
    void answered();
    void failed(const QString& message);

private:
    struct Entry {
        std::vector<Suggestion> suggestions;
        /// What was last asked for, and of which version of the engine.
        Range asked;
        int version = -1;
        int furthestAsked = 0;
        /// The user has been here, so the suggestions that start earlier stay as they are.
        int seen = 0;
        /// The sentences before this are learned from.
        int passed = 0;
    };
    struct Passage {
        DocumentIndex document = -1;
        int end = 0;
        SpanList spans;

        bool operator==(const Passage&) const = default;
    };
    struct Request;
    struct Answer;

    void restart();
    void follow(const Changes& changes);
    void reach(DocumentRange place);
    Entry& entryOf(DocumentIndex document);
    std::optional<Passage> newPassage();
    void ask();
    static Answer answer(SuggestionEngine& engine, const Request& request, const Project& project, Progress& progress);
    void take(const Request& request, const Answer& answer);

    Session& m_session;
    EditingPane& m_page;
    LayerId m_layer = 0;
    SuggestionSource m_source;
    /// Only the one running job uses it. Null while suggestions are off.
    std::shared_ptr<SuggestionEngine> m_engine;
    /// Rises whenever the engine may suggest something else.
    int m_version = 0;
    std::vector<Changes> m_untold;
    Passage m_passage;
    bool m_mayStudy = true;
    bool m_isNeeded = false;
    unsigned m_slices = 0;
    QCache<DocumentIndex, Entry> m_entries{1000};
    QTimer m_soon;
    Job m_job{this};
};

} // namespace spanbench::ui
