#include "core/team/PacketContents.h"

#include "core/formats/OntologyFile.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"
#include "core/team/LabelTranslator.h"
#include "core/team/Share.h"

#include <algorithm>

namespace spanbench {
namespace {

int absorbComments(Database& db, const Round& round, LayerId member, DocumentIndex document,
                   const PacketContents::Entry& entry)
{
    int added = 0;
    for (Comment comment : entry.comments) {
        if (comment.layer != PacketContents::own && !round.packet)
            continue;
        comment.document = document;
        comment.layer = comment.layer == PacketContents::own ? member : comment.layer;
        comment.sendsBack = comment.sendsBack && comment.layer == Comment::ofJudge;
        comment.readers = comment.sendsBack ? QList{member} : QList<LayerId>();
        added += store::addComment(db, round.id, comment);
    }
    return added;
}

Error foreignRound(const PacketContents& contents)
{
    return {Error::BadInput, tr("It belongs to “%1” of “%2”, which is not a round of this project.")
                                 .arg(contents.roundName, contents.datasetName)};
}

Error foreignWork(const PacketContents& contents)
{
    return {Error::Refused, tr("It is the work of “%1”, and only the judge can merge that.").arg(contents.memberName)};
}

Round roundOfPacket(Database& db, const PacketContents& contents)
{
    const RoundId id = store::roundWithUid(db, contents.roundUid);
    if (id == 0)
        throw foreignRound(contents);
    return store::round(db, id);
}

/// Gives an annotator's project the rounds that it lacks. The judge's lacks only those that were removed.
void matchRounds(Database& db, std::vector<PacketContents>& rounds)
{
    const auto isNew = [&](const PacketContents& each) { return store::roundWithUid(db, each.roundUid) == 0; };
    const auto isOwn = [&](const PacketContents& each) { return store::layerWithUid(db, each.memberUid) != 0; };
    if (const RoundId first = store::packetRound(db); first != 0) {
        if (store::roundIdentity(db, first).datasetUid != rounds.back().datasetUid)
            throw foreignRound(rounds.back());
        if (std::ranges::none_of(rounds, isOwn) && store::round(db, first).placeOf(rounds.back().memberName) < 0)
            throw foreignWork(rounds.back());
    } else if (!store::datasets(db).isEmpty()) {
        if (std::ranges::all_of(rounds, isNew))
            throw foreignRound(rounds.back());
        std::erase_if(rounds, isNew);
    }
    for (const PacketContents& contents : rounds) {
        if (isNew(contents))
            addRoundToShare(db, contents);
    }
}

/// Finds the entries' documents among a member's.
class EntryFinder {
public:
    EntryFinder(Database& db, const Round& round, LayerId member) : m_db(db), m_round(round), m_member(member) {}

    /// -1 if the member lacks it.
    DocumentIndex find(const PacketContents::Entry& entry)
    {
        // A few entries from a sync, which stand where they say, should not cost a scan of all.
        const DocumentIndex stated =
            m_round.packet ? store::documentAtPosition(m_db, entry.document.index) : entry.document.index;
        if (stated >= 0 && store::hasDocumentAt(m_db, m_round, m_member, stated, entry.uid))
            return stated;
        if (!m_byUid)
            m_byUid = store::documentsByUid(m_db, m_round, m_member);
        return m_byUid->value(entry.uid, -1);
    }

private:
    Database& m_db;
    const Round& m_round;
    LayerId m_member;
    std::optional<QHash<QByteArray, DocumentIndex>> m_byUid;
};

void addReport(MergeReport& sum, const MergeReport& part)
{
    sum.annotator = part.annotator;
    for (int MergeReport::*count : {&MergeReport::documents, &MergeReport::given, &MergeReport::taken,
                                    &MergeReport::comments, &MergeReport::diverged})
        sum.*count += part.*count;
    sum.newIssue |= part.newIssue;
}

void translateLabels(PacketContents& contents, LabelTranslator& translator)
{
    for (PacketContents::Entry& entry : contents.entries) {
        for (DocumentVersion& copy : entry.copies)
            translator.translate(copy.spans, contents.labels);
        if (entry.verdict)
            translator.translate(*entry.verdict, contents.labels);
    }
}

} // namespace

void checkEntry(const PacketContents::Entry& entry)
{
    const int length = entry.document.text.length();
    const auto fits = [&](const SpanList& spans) {
        return std::is_sorted(spans.begin(), spans.end()) &&
               std::ranges::all_of(spans, [&](const Span& span) { return span.end <= length; });
    };
    const auto isSound = [&](const DocumentVersion& copy) {
        return copy.state >= State::Untouched && copy.state <= State::Unreviewed && fits(copy.spans);
    };
    const auto isPlaced = [&](const Comment& each) {
        return each.range.start >= 0 && !each.range.isEmpty() && each.range.end <= length;
    };
    if (!std::ranges::all_of(entry.copies, isSound) || !std::ranges::all_of(entry.comments, isPlaced) ||
        !fits(entry.verdict.value_or(SpanList())))
        throw Error(Error::BadInput, tr("%1 has spans or comments outside its text.").arg(entry.document.title()));
}

QString MergeReport::summary() const
{
    QStringList parts;
    if (documents > 0)
        parts << tr("%Ln document(s) updated", nullptr, documents);
    if (given > 0)
        parts << tr("%Ln new document(s)", nullptr, given);
    if (taken > 0)
        parts << tr("%Ln document(s) given to someone else", nullptr, taken);
    if (comments > 0)
        parts << tr("%Ln new comment(s)", nullptr, comments);
    if (ontologyChanged)
        parts << tr("changes to the labels or guidelines");
    else if (newIssue)
        parts << tr("the judge's latest guidelines");
    if (diverged > 0)
        parts << tr("%Ln document(s) in two versions", nullptr, diverged);
    return u"%1: %2"_s.arg(annotator, parts.isEmpty() ? tr("nothing new") : parts.join(u", "_s));
}

PacketContents collectPacket(Database& db, const Round& round, LayerId member, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Dataset dataset = store::dataset(db, round.dataset);
    const store::RoundIdentity identity = store::roundIdentity(db, round.id);
    const QString person = std::ranges::find(round.members, member, &Member::layer)->name;
    PacketContents contents{.roundUid = identity.roundUid,
                            .datasetUid = identity.datasetUid,
                            .memberUid = store::layerUid(db, member),
                            .roundName = round.name,
                            .datasetName = dataset.name,
                            .memberName = person,
                            .layerName = store::layer(db, member).name,
                            .readGuide = store::readGuide(db, dataset.id, person),
                            .judge = round.judge,
                            .startingPoint = round.startingPoint,
                            .allowsSuggestions = round.allowsSuggestions,
                            .issue = identity.issue,
                            .ontology = store::ontologyHistory(db, dataset.id),
                            .labels = store::labelLegend(db, dataset.id)};

    store::forEachMemberDocument(db, round, member, [&](store::MemberDocument& own) {
        progress.report(own.index, dataset.documentCount);
        PacketContents::Entry entry{own.uid,
                                    std::move(own.document),
                                    own.numericName,
                                    store::copies(db, member, own.index),
                                    std::move(own.verdict),
                                    commentsFor(db, round, member, own.index)};
        entry.turns = store::turnsOf(db, member, own.index);
        if (isTakenAway(entry.turns))
            entry.verdict.reset();
        if (entry.verdict)
            entry.reasons = store::sharedReasons(db, round.id, own.index);
        for (Comment& comment : entry.comments) {
            comment.layer = comment.layer == member             ? PacketContents::own
                            : comment.layer == Comment::ofJudge ? Comment::ofJudge
                                                                : Comment::ofOther;
            comment.readers.clear();
        }
        contents.entries.push_back(std::move(entry));
    });
    return contents;
}

MergeReport mergePacketContents(Database& db, std::vector<PacketContents> rounds, Progress& progress)
{
    Transaction transaction(db);
    matchRounds(db, rounds);
    const Round latest = roundOfPacket(db, rounds.back());
    const auto ontologyNow = [&] {
        return ontologyToJson(store::dataset(db, latest.dataset).ontology, OntologyForm::File);
    };
    const Json before = ontologyNow();
    store::mergeOntology(db, latest.dataset, rounds.back().ontology);
    LabelTranslator translator(db, latest.dataset);
    MergeReport report;
    for (PacketContents& contents : rounds) {
        translateLabels(contents, translator);
        addReport(report, mergeEntries(db, contents, progress));
    }
    translator.finish();
    report.ontologyChanged = ontologyNow() != before;
    // The annotator's own project knows best what they have read, and the judge learns it with their work.
    if (const QString& read = rounds.back().readGuide;
        !read.isEmpty() &&
        (latest.packet ? store::readGuide(db, latest.dataset, report.annotator).isEmpty() : report.documents > 0))
        store::setReadGuide(db, latest.dataset, report.annotator, read);
    transaction.commit();
    return report;
}

MergeReport mergeEntries(Database& db, const PacketContents& contents, Progress& progress)
{
    Transaction transaction(db);
    const Round round = roundOfPacket(db, contents);
    const auto own = std::ranges::find(round.members, store::layerWithUid(db, contents.memberUid), &Member::layer);
    if (own == round.members.end())
        throw foreignWork(contents);
    const LayerId member = own->layer;

    MergeReport report{own->name};
    const bool newer = store::advanceToIssue(db, round.id, contents.issue);
    report.newIssue = newer && round.packet;

    EntryFinder finder(db, round, member);
    for (const PacketContents::Entry& entry : contents.entries) {
        progress.report(&entry - contents.entries.data(), std::ssize(contents.entries));
        DocumentIndex index = finder.find(entry);
        const bool isNew = index < 0 && round.packet && !entry.copies.empty();
        if (isNew) {
            index = addDocumentToShare(db, round, entry.uid, entry.document, entry.numericName);
            store::addCopies(db, member, index, entry.copies);
            report.given += isTakenAway(entry.turns) ? 0 : 1;
        }
        if (index < 0 || !store::documentHasText(db, round.dataset, index, entry.document.text.string()))
            throw Error(Error::BadInput, tr("%1 is not among the documents of “%2”, or has another text.")
                                             .arg(entry.document.title(), report.annotator));
        checkEntry(entry);
        if (round.packet && entry.turns > 0 && store::advanceTurns(db, member, index, entry.turns) && !isNew)
            ++(isTakenAway(entry.turns) ? report.taken : report.given);
        if (mergeVersions(db, member, index, entry.copies))
            report.updated.push_back(index);
        if (const int added = absorbComments(db, round, member, index, entry); added > 0) {
            report.comments += added;
            report.discussed.push_back(index);
        }
        if (report.newIssue)
            store::setSharedVerdict(db, round.id, index, entry.verdict, entry.reasons);
    }
    report.documents = int(report.updated.size());
    if (report.documents > 0)
        store::sealEdits(db, member);
    report.diverged = int(std::ranges::count(store::divergences(db, member), false, &Divergence::settled));
    store::noteMerge(db, member);
    transaction.commit();
    return report;
}

} // namespace spanbench
