#include "core/review/Handover.h"

#include "core/review/Comments.h"
#include "core/review/People.h"
#include "core/review/RoundSetup.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/Documents.h"
#include "core/store/Members.h"
#include "core/store/Rounds.h"

#include <algorithm>
#include <map>
#include <set>

namespace spanbench {

namespace {

/// Plans one round's part of a handover.
class HandoverPlanner {
public:
    HandoverPlanner(Database& db, Round round, const Handover& handover, Progress& progress)
        : m_db(db), m_round(std::move(round)), m_handover(handover), m_progress(progress),
          m_calibration(store::calibrationDocuments(db, m_round.id))
    {
        for (const Round& each : store::rounds(db, m_round.dataset)) {
            for (const DocumentIndex document : store::calibrationDocuments(db, each.id))
                m_answered.insert(document);
        }
        for (const Member& member : std::as_const(m_round.members))
            readDesk(member);
        // Nobody could work on these blind any more.
        for (const DocumentIndex document : store::commentedDocuments(db, m_round.id)) {
            if (!openedComments(db, m_round, document).empty())
                m_revealed.insert(document);
        }
        if (!handover.words.isEmpty() && !handover.leaves)
            m_fitting = store::findDocuments(db, store::dataset(db, m_round.dataset), handover.words, {}, progress);
    }

    std::vector<HandoverPlan::Move> plan()
    {
        if (m_handover.from.isEmpty())
            takeFairShare();
        else
            passOn();
        const bool joins = m_handover.round == m_round.id || !m_moves.empty();
        if (!m_handover.to.isEmpty() && m_round.placeOf(m_handover.to) < 0 && joins)
            giveCalibration();
        return std::move(m_moves);
    }

private:
    struct Desk {
        bool atWork = false;
        std::set<DocumentIndex> held;
        /// The next to give up is last: one that they have not begun, from the end of their list.
        std::vector<DocumentIndex> unfinished;
        int load = 0;
    };

    void readDesk(const Member& member)
    {
        Desk& desk = m_desks[member.name];
        desk.atWork = !member.hasLeft;
        std::vector<DocumentIndex> untouched;
        for (const Assignment& own : store::assignments(m_db, m_round.id, member.layer)) {
            desk.held.insert(own.document);
            if (own.shared)
                m_revealed.insert(own.document);
            if (own.state != State::Finished)
                (own.state == State::Untouched ? untouched : desk.unfinished).push_back(own.document);
        }
        std::ranges::copy(untouched, std::back_inserter(desk.unfinished));
        desk.load = int(desk.unfinished.size());
    }

    bool canTake(const QString& person, DocumentIndex document)
    {
        const auto knowsAsCalibration = [&] {
            return m_answered.contains(document) &&
                   (std::ranges::binary_search(m_calibration, document) || hasHad(person, document));
        };
        return !m_desks[person].held.contains(document) && !m_revealed.contains(document) && !knowsAsCalibration() &&
               (!m_fitting || std::ranges::binary_search(*m_fitting, document));
    }

    bool hasHad(const QString& person, DocumentIndex document)
    {
        if (!m_had.contains(person))
            m_had[person] = documentsHad(m_db, m_round.dataset, person);
        return m_had[person][document];
    }

    bool wantsMore() const
    {
        return m_handover.count == 0 || m_handover.leaves || std::ssize(m_moves) < m_handover.count;
    }

    void move(DocumentIndex document, const QString& from, const QString& to)
    {
        m_progress.throwIfCancelled();
        m_moves.push_back({document, from, to});
        if (!from.isEmpty())
            --m_desks[from].load;
        if (!to.isEmpty()) {
            ++m_desks[to].load;
            m_desks[to].held.insert(document);
        }
    }

    /// Empty if nobody can take it.
    QString receiverOf(DocumentIndex document)
    {
        if (!m_handover.to.isEmpty())
            return canTake(m_handover.to, document) ? m_handover.to : QString();
        // Lines of one text stay together for a while, as they did when they were shared out.
        constexpr int mostLines = 20;
        const std::string group = store::documentGroup(m_db, m_round.dataset, document);
        QString last = m_moves.empty() ? QString() : m_moves.back().to;
        if (std::exchange(m_group, group) == group && !group.empty() && !last.isEmpty() && ++m_lines < mostLines &&
            canTake(last, document))
            return last;
        m_lines = 0;
        QString best;
        for (const auto& [person, desk] : m_desks) {
            if (desk.atWork && canTake(person, document) && (best.isEmpty() || desk.load < m_desks[best].load))
                best = person;
        }
        return best;
    }

    void passOn()
    {
        const std::vector<DocumentIndex> own = m_desks[m_handover.from].unfinished;
        for (auto document = own.rbegin(); document != own.rend() && wantsMore(); ++document) {
            if (const QString to = receiverOf(*document); !to.isEmpty() || m_handover.leaves)
                move(*document, m_handover.from, to);
        }
    }

    void takeFairShare()
    {
        const QString& newcomer = m_handover.to;
        QStringList others;
        for (const auto& [person, desk] : m_desks) {
            if (desk.atWork && person != newcomer)
                others << person;
        }
        // What went to everyone goes to the newcomer too.
        const int perDocument = settingsOf(m_db, m_round).perDocument;
        if (others.size() > std::max(1, perDocument)) {
            for (const DocumentIndex document : m_desks[others.first()].held) {
                const auto holds = [&](const QString& person) { return m_desks[person].held.contains(document); };
                if (wantsMore() && std::ranges::all_of(others, holds) && canTake(newcomer, document))
                    move(document, {}, newcomer);
            }
        }
        while (!others.isEmpty() && wantsMore()) {
            const QString busiest =
                std::ranges::max(others, {}, [&](const QString& each) { return m_desks[each].load; });
            std::vector<DocumentIndex>& unfinished = m_desks[busiest].unfinished;
            if (unfinished.empty() || (m_handover.count == 0 && m_desks[busiest].load <= m_desks[newcomer].load + 1)) {
                others.removeAll(busiest);
                continue;
            }
            if (canTake(newcomer, unfinished.back()))
                move(unfinished.back(), busiest, newcomer);
            unfinished.pop_back();
        }
    }

    /// As many as the others got.
    void giveCalibration()
    {
        qint64 wanted = 0;
        for (const auto& entry : m_desks)
            wanted = std::max<qint64>(wanted, std::ranges::count_if(m_calibration, [&](DocumentIndex each) {
                                          return entry.second.held.contains(each);
                                      }));
        for (const DocumentIndex document : m_calibration) {
            if (wanted > 0 && !m_revealed.contains(document) && !hasHad(m_handover.to, document)) {
                move(document, {}, m_handover.to);
                --wanted;
            }
        }
    }

    Database& m_db;
    Round m_round;
    const Handover& m_handover;
    Progress& m_progress;
    std::vector<DocumentIndex> m_calibration;
    /// The calibration documents of all rounds.
    std::set<DocumentIndex> m_answered;
    std::set<DocumentIndex> m_revealed;
    std::optional<std::vector<DocumentIndex>> m_fitting;
    std::map<QString, Desk> m_desks;
    std::map<QString, std::vector<bool>> m_had;
    std::vector<HandoverPlan::Move> m_moves;
    std::string m_group;
    int m_lines = 0;
};

QString describeHandover(const Handover& handover, const HandoverPlan& plan)
{
    QMap<QString, int> received;
    for (const auto& moves : plan.moves) {
        for (const HandoverPlan::Move& each : moves)
            ++received[each.to];
    }
    const int dropped = received.take({});
    QStringList sentences;
    if (handover.leaves)
        sentences << tr("%1 leaves, and their finished work stays.").arg(handover.from);
    for (const auto& [person, count] : received.asKeyValueRange())
        sentences << tr("%1 gets %2.").arg(person, countedDocuments(count));
    if (received.isEmpty() && !handover.to.isEmpty())
        sentences << tr("%1 joins, and gets documents with the next batch.").arg(handover.to);
    if (dropped > 0)
        sentences << tr("Taken from them and given to nobody else: %1.").arg(countedDocuments(dropped));
    return sentences.join(u' ');
}

void applyMoves(Database& db, const Round& round, const std::vector<HandoverPlan::Move>& moves, Progress& progress)
{
    const auto layerOf = [&](const QString& person) { return round.members[round.placeOf(person)].layer; };
    std::map<LayerId, std::vector<DocumentIndex>> given;
    for (const auto& [document, from, to] : moves) {
        if (!from.isEmpty())
            store::advanceTurns(db, layerOf(from), document, store::turnsOf(db, layerOf(from), document) + 1);
        if (to.isEmpty())
            continue;
        const qint64 turns = store::turnsOf(db, layerOf(to), document);
        store::advanceTurns(db, layerOf(to), document, turns + (isTakenAway(turns) ? 1 : 0));
        given[layerOf(to)].push_back(document);
    }
    for (auto& [layer, documents] : given) {
        std::ranges::sort(documents);
        giveDocuments(db, round, layer, documents, progress);
    }
}

} // namespace

HandoverPlan planHandover(Database& db, const Handover& handover, Progress& progress)
{
    const Round own = store::round(db, handover.round);
    if (handover.from == handover.to)
        throw Error(Error::BadInput,
                    handover.to.isEmpty() ? tr("Give the name of whoever joins.") : tr("Choose two different people."));
    if (handover.from.isEmpty() ? handover.leaves : own.placeOf(handover.from) < 0)
        throw Error(Error::BadInput, tr("“%1” is not an annotator of “%2”.").arg(handover.from, own.name));

    HandoverPlan plan;
    for (const Round& round : handover.leaves ? store::allRounds(db) : QList{own}) {
        if (handover.leaves && round.placeOf(handover.from) < 0)
            continue;
        plan.moves[round.id] = HandoverPlanner(db, round, handover, progress).plan();
        if (!handover.to.isEmpty() && round.placeOf(handover.to) < 0 && round.size() == mostMembers)
            throw Error(Error::Refused, tr("A round takes from 1 to %1 annotators.").arg(mostMembers));
    }
    const int place = own.placeOf(handover.to);
    const bool joins = handover.from.isEmpty() && (place < 0 || own.members[place].hasLeft);
    if (plan.moves[own.id].empty() && !handover.leaves && !joins)
        throw Error(Error::Refused,
                    tr("There is no unfinished document that could move: whoever would get it has it already."));
    plan.summary = describeHandover(handover, plan);
    return plan;
}

HandoverPlan handOver(Database& db, const Handover& handover, Progress& progress)
{
    Transaction transaction(db);
    HandoverPlan plan = planHandover(db, handover, progress);
    for (const auto& [id, moves] : plan.moves.asKeyValueRange()) {
        Round round = store::round(db, id);
        if (handover.leaves)
            store::setHasLeft(db, round.members[round.placeOf(handover.from)].layer, true);
        const bool receives = std::ranges::count(moves, handover.to, &HandoverPlan::Move::to) > 0;
        if (!handover.to.isEmpty() && (receives || id == handover.round)) {
            if (const int place = round.placeOf(handover.to); place >= 0)
                store::setHasLeft(db, round.members[place].layer, false);
            else
                enrolPerson(db, round, handover.to);
            round = store::round(db, id);
        }
        applyMoves(db, round, moves, progress);
    }
    transaction.commit();
    return plan;
}

} // namespace spanbench
