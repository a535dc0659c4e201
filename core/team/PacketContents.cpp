#include "core/team/PacketContents.h"

#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

#include <algorithm>

namespace spanbench {
namespace {

using store::rowKey;

/// The member's documents, by their ids across machines.
QHash<QByteArray, DocumentIndex> documentsByUid(Database& db, const Round& round, LayerId member)
{
    QHash<QByteArray, DocumentIndex> found;
    Query rows = db.query("SELECT a.key, uid FROM annotations a JOIN documents d ON d.key = a.key - ?1 + ?3 WHERE "
                          "a.key >= ?1 AND a.key < ?2",
                          rowKey(member, 0), rowKey(member + 1, 0), rowKey(round.dataset, 0));
    while (rows.next())
        found.insert(rows.blob(1), store::indexOfKey(rows.int64(0)));
    return found;
}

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

} // namespace

void checkEntry(const PacketContents::Entry& entry, const Ontology& ontology)
{
    const int length = entry.document.text.length();
    const auto fits = [&](const SpanList& spans) {
        return std::is_sorted(spans.begin(), spans.end()) && std::ranges::all_of(spans, [&](const Span& span) {
                   return span.end <= length && span.label < ontology.idLimit();
               });
    };
    const auto isSound = [&](const Copy& copy) {
        return copy.state >= State::Untouched && copy.state <= State::Failed && fits(copy.spans);
    };
    const auto isPlaced = [&](const Comment& each) {
        return each.range.start >= 0 && !each.range.isEmpty() && each.range.end <= length;
    };
    if (!std::ranges::all_of(entry.copies, isSound) || !std::ranges::all_of(entry.comments, isPlaced) ||
        !fits(entry.verdict.value_or(SpanList())))
        throw Error(Error::BadInput, tr("%1 has spans or comments outside its text, or labels that this project lacks.")
                                         .arg(entry.document.title()));
}

QString MergeReport::summary() const
{
    QStringList parts;
    if (documents > 0)
        parts << counted(documents, tr("%1 document updated"), tr("%1 documents updated"));
    if (comments > 0)
        parts << counted(comments, tr("%1 new comment"), tr("%1 new comments"));
    if (newIssue)
        parts << tr("the judge's latest guidelines");
    if (diverged > 0)
        parts << counted(diverged, tr("%1 document in two versions"), tr("%1 documents in two versions"));
    return u"%1: %2"_s.arg(annotator, parts.isEmpty() ? tr("nothing new") : parts.join(u", "_s));
}

PacketContents collectPacket(Database& db, const Round& round, LayerId member, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Dataset dataset = store::dataset(db, round.dataset);
    Query ids = db.query("SELECT r.uid, d.uid, l.uid, l.name, issue FROM rounds r, datasets d, layers l WHERE r.id = ? "
                         "AND d.id = ? AND l.id = ?",
                         round.id, dataset.id, member);
    ids.next();
    PacketContents contents{ids.blob(0), ids.blob(1), ids.blob(2),         round.name,   dataset.name,
                            ids.text(3), round.judge, round.startingPoint, ids.int64(4), dataset.ontology};
    // A label that an annotator added would have an id that means another one to the judge.
    contents.ontology.closed = true;

    Query rows = db.query("SELECT r.key, d.uid, position, name, text, split, group_name, numeric_name, shared "
                          "FROM round_documents r JOIN annotations a ON a.key = r.key - ?1 + ?3 "
                          "JOIN documents d ON d.key = r.key - ?1 + ?4 WHERE r.key >= ?1 AND r.key < ?2 ORDER BY r.key",
                          rowKey(round.id, 0), rowKey(round.id + 1, 0), rowKey(member, 0), rowKey(dataset.id, 0));
    while (rows.next()) {
        const DocumentIndex index = store::indexOfKey(rows.int64(0));
        progress.report(index, dataset.documentCount);
        PacketContents::Entry entry{rows.blob(1),
                                    {rows.integer(2), rows.text(3), Text(rows.text(4)), rows.text(5), rows.text(6)},
                                    rows.integer(7) != 0,
                                    store::copies(db, member, index),
                                    rows.isNull(8) ? std::nullopt : std::optional(store::decodeSpans(rows.bytes(8))),
                                    store::commentsFor(db, round, member, index)};
        for (Comment& comment : entry.comments)
            comment.layer = comment.layer == member             ? PacketContents::own
                            : comment.layer == Comment::ofJudge ? Comment::ofJudge
                                                                : Comment::ofOther;
        contents.entries.push_back(std::move(entry));
    }
    return contents;
}

MergeReport mergePacketContents(Database& db, const PacketContents& contents, Progress& progress)
{
    Transaction transaction(db);
    const auto id = RoundId(db.scalar("SELECT id FROM rounds WHERE uid = ?", contents.roundUid));
    if (id == 0)
        throw Error(Error::BadInput, tr("It belongs to “%1” of “%2”, which is not a round of this project.")
                                         .arg(contents.roundName, contents.datasetName));
    const Round round = store::round(db, id);
    const auto member = LayerId(db.scalar(
        "SELECT id FROM layers JOIN members ON layer = id WHERE uid = ? AND round = ?", contents.memberUid, id));
    if (member == 0)
        throw Error(Error::BadInput,
                    tr("It is the work of “%1”, and only the judge can merge that.").arg(contents.memberName));

    MergeReport report{store::layer(db, member).name};
    const bool newer = db.run("UPDATE rounds SET issue = ?1 WHERE id = ?2 AND issue < ?1", contents.issue, id) > 0;
    report.newIssue = newer && round.packet;
    if (report.newIssue)
        store::saveOntology(db, round.dataset, contents.ontology);
    const Ontology ontology = store::dataset(db, round.dataset).ontology;
    QHash<QByteArray, DocumentIndex> known;
    for (const PacketContents::Entry& entry : contents.entries) {
        progress.report(&entry - contents.entries.data(), std::ssize(contents.entries));
        // A few sheets from a sync, which stand where they say, should not cost a scan of all.
        const bool inPlace =
            known.isEmpty() &&
            db.scalar("SELECT uid = ? FROM documents d, annotations a WHERE d.key = ? AND a.key = ?", entry.uid,
                      rowKey(round.dataset, entry.document.index), rowKey(member, entry.document.index)) != 0;
        if (!inPlace && known.isEmpty())
            known = documentsByUid(db, round, member);
        const DocumentIndex index = inPlace ? entry.document.index : known.value(entry.uid, -1);
        if (index < 0 || !db.scalar("SELECT text = ? FROM documents WHERE key = ?", entry.document.text.string(),
                                    rowKey(round.dataset, index)))
            throw Error(Error::BadInput, tr("%1 is not among the documents of “%2”, or has another text.")
                                             .arg(entry.document.title(), report.annotator));
        checkEntry(entry, ontology);
        if (store::mergeCopies(db, member, index, entry.copies))
            report.updated.push_back(index);
        if (const int added = absorbComments(db, round, member, index, entry); added > 0) {
            report.comments += added;
            report.discussed.push_back(index);
        }
        if (report.newIssue)
            db.run("UPDATE round_documents SET shared = ? WHERE key = ?",
                   entry.verdict ? std::optional(store::encodeSpans(*entry.verdict)) : std::nullopt, rowKey(id, index));
    }
    report.documents = int(report.updated.size());
    if (report.documents > 0)
        store::sealEdits(db, member);
    report.diverged = int(std::ranges::count(store::divergences(db, member), false, &store::Divergence::settled));
    db.run("UPDATE members SET merged = ? WHERE layer = ?", store::nowMs(), member);
    transaction.commit();
    return report;
}

void unpackPacket(Database& db, const PacketContents& contents, Progress& progress)
{
    Transaction transaction(db);
    const DatasetId dataset = store::createDataset(db, contents.datasetName, contents.ontology);
    const LayerId member =
        store::createLayer(db, {.dataset = dataset, .name = contents.memberName, .role = Role::Annotator});
    db.run("UPDATE datasets SET uid = ? WHERE id = ?", contents.datasetUid, dataset);
    db.run("UPDATE layers SET uid = ? WHERE id = ?", contents.memberUid, member);
    db.run(
        "INSERT INTO rounds (uid, dataset, name, judge, starting_point, packet, issue) VALUES (?, ?, ?, ?, ?, 1, -1)",
        contents.roundUid, dataset, contents.roundName, contents.judge, contents.startingPoint);
    const auto round = RoundId(db.lastInsertId());
    db.run("INSERT INTO members VALUES (?, ?, 0)", member, round);
    for (DocumentIndex index = 0; index < std::ssize(contents.entries); ++index) {
        const PacketContents::Entry& entry = contents.entries[index];
        const Document& document = entry.document;
        const Copy& work = entry.copies.at(0);
        db.run("INSERT INTO documents (key, uid, name, numeric_name, split, group_name, text, extra) VALUES (?, ?, ?, "
               "?, ?, ?, ?, '')",
               rowKey(dataset, index), entry.uid, document.name, entry.numericName, document.split, document.group,
               document.text.string());
        db.run("INSERT INTO round_documents (key, position) VALUES (?, ?)", rowKey(round, index), document.index);
        db.run("INSERT INTO annotations (key, state, spans, changed, lineage, fidelity, dropped, remarks) VALUES (?, "
               "?, ?, ?, ?, 0, 0, x'')",
               rowKey(member, index), work.state, store::encodeSpans(work.spans), work.changed, work.lineage);
        for (size_t i = 1; i < entry.copies.size(); ++i) {
            const Copy& copy = entry.copies[i];
            db.run("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)", rowKey(member, index), copy.lineage, copy.changed,
                   copy.state, store::encodeSpans(copy.spans), copy.setAside);
        }
    }
    mergePacketContents(db, contents, progress);
    transaction.commit();
}

} // namespace spanbench
