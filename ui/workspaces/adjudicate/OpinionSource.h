#pragma once

#include "core/model/Round.h"
#include "ui/foundation/Job.h"

#include <QHash>
#include <QObject>

namespace spanbench::ui {

class LiveBoard;
class Session;

/// Whose opinion the judge sees beside the readings: a layer's, the learner's or nobody's. It is no vote.
class OpinionSource : public QObject {
    Q_OBJECT
public:
    static constexpr LayerId learner = -1;

    OpinionSource(Session& session, const LiveBoard& board, QObject* parent);

    /// 0 for nobody's. Choosing the learner again trains it again.
    void choose(LayerId source);
    QString name() const;
    /// Nothing where it has not finished the document.
    std::optional<SpanList> spansIn(DocumentIndex document) const;
    /// Why it has no opinions at all, if the judge may be waiting for them.
    QString excuse() const;

signals:
    void changed();

private:
    Session& m_session;
    const LiveBoard& m_board;
    LayerId m_source = 0;
    RoundId m_round = 0;
    QHash<DocumentIndex, SpanList> m_learned;
    Job m_job{this};
};

} // namespace spanbench::ui
