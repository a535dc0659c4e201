#pragma once

#include "core/base/Progress.h"
#include "core/model/Round.h"

namespace spanbench {

class Database;

/// A change in who does what. Only unfinished documents move, and a draft stays with whoever made it.
struct Handover {
    RoundId round = 0;
    /// Empty: `to` joins, and gets a fair share of everyone's work.
    QString from;
    /// Perhaps someone new. Empty: the others.
    QString to;
    /// 0: all that can move.
    int count = 0;
    /// Only the documents whose id or text holds these.
    QStringList words;
    /// `from` gives up all their unfinished documents in every round, and gets no more.
    bool leaves = false;
};

struct HandoverPlan {
    /// Either name may be empty: the document is only given, or only taken.
    struct Move {
        DocumentIndex document = 0;
        QString from;
        QString to;
    };

    /// Every round that it concerns, if only because someone joins or leaves.
    QMap<RoundId, std::vector<Move>> moves;
    /// What happens, in a few sentences.
    QString summary;
};

/// Throws if it cannot work, or would change nothing.
HandoverPlan planHandover(Database& db, const Handover& handover, Progress& progress);
HandoverPlan handOver(Database& db, const Handover& handover, Progress& progress);

} // namespace spanbench
