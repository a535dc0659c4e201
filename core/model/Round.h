#pragma once

#include "core/model/Layer.h"

namespace spanbench {

using RoundId = int;

/// Some of a round's members: a bit for each, by their place in the round.
using MemberSet = quint64;

constexpr int mostMembers = 64;

constexpr MemberSet memberBit(int member)
{
    return MemberSet(1) << member;
}

struct Member {
    LayerId layer = 0;
    QString name;
    qint64 merged = 0; // when a packet of theirs last came in
};

/// Annotators who work on the same documents apart, and the judge who settles their differences.
struct Round {
    RoundId id = 0;
    DatasetId dataset = 0;
    QString name;
    QString judge;
    /// The layer whose spans the annotators started from, which inflates their agreement.
    QString startingPoint;
    /// This project is one annotator's share of the round.
    bool packet = false;
    QList<Member> members;
    /// The judge lets the learner suggest spans to the annotators, which inflates their agreement too.
    bool allowsSuggestions = false;

    int size() const { return int(members.size()); }
    QStringList namesOf(MemberSet set) const;
};

/// A document on an annotator's list.
struct Assignment {
    DocumentIndex document = 0;
    State state = State::Untouched;
    /// The judge has shared the verdict, and it differs from this annotator's spans.
    bool differs = false;
    bool shared = false;
    bool excluded = false;
};

} // namespace spanbench
