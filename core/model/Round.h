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

/// A person's place in one round.
struct Member {
    LayerId layer = 0;
    /// The person's, which is the same in every round of the project. The layer may have another.
    QString name;
    qint64 merged = 0; // when a packet of theirs last came in
    bool hasLeft = false;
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

    /// The layer that holds the right answers to the calibration documents. An annotator's project never knows of it.
    LayerId expert = 0;

    int size() const { return int(members.size()); }
    QStringList namesOf(MemberSet set) const;
    /// -1 if that person is not in the round.
    int placeOf(const QString& person) const;
};

/// A document on an annotator's list.
struct Assignment {
    DocumentIndex document = 0;
    State state = State::Untouched;
    /// The judge has shared the verdict, and it differs from this annotator's spans.
    bool differs = false;
    bool shared = false;
    bool excluded = false;
    /// The judge has sent it back, at some time.
    bool sentBack = false;
};

/// Counts how often something was taken away and given back, so that of two copies the higher count is the later.
constexpr bool isTakenAway(qint64 turns)
{
    return turns % 2 == 1;
}

/// The person behind a member that does not name one. In format 1, Ann's later layers were "Ann (round 2)".
QString personOfLayer(QString layerName, const QString& roundName);

} // namespace spanbench
