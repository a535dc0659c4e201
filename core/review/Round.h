#pragma once

#include "core/model/Layer.h"
#include "core/store/Edits.h"

namespace spanbench {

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
};

namespace store {

QList<Round> rounds(Database& db, DatasetId dataset);
Round round(Database& db, RoundId id);
/// With its rulings and comments, for good. The annotators' layers stay.
void removeRound(Database& db, RoundId id);

/// In order. Outside a round (0), every document of the dataset.
std::vector<Assignment> assignments(Database& db, RoundId round, LayerId layer);
std::optional<SpanList> sharedVerdict(Database& db, RoundId round, LayerId layer, DocumentIndex document);

/// Up to `count` documents straight before (-1) or after (1) one in its group, in the order of the text.
QStringList neighbours(Database& db, const Dataset& dataset, const Round& round, const Document& document,
                       int direction, int count);

} // namespace store
} // namespace spanbench
