#include "core/team/PacketContents.h"

#include "core/formats/OntologyFile.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"
#include "core/team/LabelTranslator.h"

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
        added += store::addComment(db, round.id, comment);
    }
    return added;
}

Round roundOfPacket(Database& db, const PacketContents& contents)
{
    const RoundId id = store::roundWithUid(db, contents.roundUid);
    if (id == 0)
        throw Error(Error::BadInput, tr("It belongs to “%1” of “%2”, which is not a round of this project.")
                                         .arg(contents.roundName, contents.datasetName));
    return store::round(db, id);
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
    PacketContents contents{.roundUid = identity.roundUid,
                            .datasetUid = identity.datasetUid,
                            .memberUid = store::layerUid(db, member),
                            .roundName = round.name,
                            .datasetName = dataset.name,
                            .memberName = store::layer(db, member).name,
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
        for (Comment& comment : entry.comments)
            comment.layer = comment.layer == member             ? PacketContents::own
                            : comment.layer == Comment::ofJudge ? Comment::ofJudge
                                                                : Comment::ofOther;
        contents.entries.push_back(std::move(entry));
    });
    return contents;
}

MergeReport mergePacketContents(Database& db, PacketContents contents, Progress& progress)
{
    Transaction transaction(db);
    const DatasetId dataset = roundOfPacket(db, contents).dataset;
    const auto ontologyNow = [&] { return ontologyToJson(store::dataset(db, dataset).ontology, OntologyForm::File); };
    const Json before = ontologyNow();
    store::mergeOntology(db, dataset, contents.ontology);
    LabelTranslator translator(db, dataset);
    translateLabels(contents, translator);
    MergeReport report = mergeEntries(db, contents, progress);
    translator.finish();
    report.ontologyChanged = ontologyNow() != before;
    transaction.commit();
    return report;
}

MergeReport mergeEntries(Database& db, const PacketContents& contents, Progress& progress)
{
    Transaction transaction(db);
    const Round round = roundOfPacket(db, contents);
    const RoundId id = round.id;
    const LayerId member = store::layerWithUid(db, contents.memberUid);
    if (store::roundOfMember(db, member) != id)
        throw Error(Error::Refused,
                    tr("It is the work of “%1”, and only the judge can merge that.").arg(contents.memberName));

    MergeReport report{store::layer(db, member).name};
    const bool newer = store::advanceToIssue(db, id, contents.issue);
    report.newIssue = newer && round.packet;

    QHash<QByteArray, DocumentIndex> known;
    for (const PacketContents::Entry& entry : contents.entries) {
        progress.report(&entry - contents.entries.data(), std::ssize(contents.entries));
        // A few entries from a sync, which stand where they say, should not cost a scan of all.
        const bool inPlace =
            known.isEmpty() && store::hasDocumentAt(db, round, member, entry.document.index, entry.uid);
        if (!inPlace && known.isEmpty())
            known = store::documentsByUid(db, round, member);
        const DocumentIndex index = inPlace ? entry.document.index : known.value(entry.uid, -1);
        if (index < 0 || !store::documentHasText(db, round.dataset, index, entry.document.text.string()))
            throw Error(Error::BadInput, tr("%1 is not among the documents of “%2”, or has another text.")
                                             .arg(entry.document.title(), report.annotator));
        checkEntry(entry);
        if (mergeVersions(db, member, index, entry.copies))
            report.updated.push_back(index);
        if (const int added = absorbComments(db, round, member, index, entry); added > 0) {
            report.comments += added;
            report.discussed.push_back(index);
        }
        if (report.newIssue)
            store::setSharedVerdict(db, id, index, entry.verdict);
    }
    report.documents = int(report.updated.size());
    if (report.documents > 0)
        store::sealEdits(db, member);
    report.diverged = int(std::ranges::count(store::divergences(db, member), false, &Divergence::settled));
    store::noteMerge(db, member);
    transaction.commit();
    return report;
}

Round createShare(Database& db, const PacketContents& contents)
{
    Transaction transaction(db);
    const DatasetId dataset = store::createDataset(db, contents.datasetName, {});
    const LayerId member =
        store::createLayer(db, {.dataset = dataset, .name = contents.memberName, .role = Role::Annotator});
    store::setDatasetUid(db, dataset, contents.datasetUid);
    store::setLayerUid(db, member, contents.memberUid);
    const RoundId round = store::addRound(db,
                                          {.dataset = dataset,
                                           .name = contents.roundName,
                                           .judge = contents.judge,
                                           .startingPoint = contents.startingPoint,
                                           .packet = true,
                                           .allowsSuggestions = contents.allowsSuggestions},
                                          contents.roundUid);
    store::addMember(db, round, member);
    for (DocumentIndex index = 0; index < std::ssize(contents.entries); ++index) {
        const PacketContents::Entry& entry = contents.entries[index];
        store::addPacketDocument(db, dataset, index, entry.uid, entry.document, entry.numericName);
        store::addRoundDocument(db, round, index, entry.document.index);
    }
    store::saveHistory(db, dataset, contents.ontology, {});
    transaction.commit();
    return store::round(db, round);
}

void unpackPacket(Database& db, PacketContents contents, Progress& progress)
{
    Transaction transaction(db);
    const Round round = createShare(db, contents);
    LabelTranslator translator(db, round.dataset);
    translateLabels(contents, translator);
    for (DocumentIndex index = 0; index < std::ssize(contents.entries); ++index)
        store::addCopies(db, round.members.first().layer, index, contents.entries[index].copies);
    mergeEntries(db, contents, progress);
    translator.finish();
    transaction.commit();
}

} // namespace spanbench
