#include "core/project/RulingFiles.h"

#include "core/base/Files.h"
#include "core/base/Strings.h"
#include "core/project/History.h"
#include "core/project/PlaceJson.h"
#include "core/project/Project.h"
#include "core/project/StoreAccess.h"
#include "core/review/Rulings.h"
#include "core/store/OutgoingDocument.h"

#include <cmath>

namespace spanbench {
namespace {

/// As in unified JSONL, "5" and 5.0 are offsets too.
int offsetIn(const Json& object, const char* key)
{
    const Json& value = member(object, key);
    bool isNumber = value.is_number();
    const double number = isNumber ? value.get<double>() : stringOf(value).toDouble(&isNumber);
    if (!isNumber || number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number))
        throw Error(Error::BadInput,
                    tr("“%1” is missing, or is no whole number from 0 up.").arg(QLatin1StringView(key)));
    return int(number);
}

/// Reads lines of answers into the decisions of a round's documents.
class RulingReader {
public:
    RulingReader(Database& db, const Round& round, Ontology ontology, Progress& progress)
        : m_db(db), m_round(round), m_ontology(std::move(ontology))
    {
        forEachReview(db, round, progress, [&](const DocumentReview& review) {
            m_indexes.insert(review.document.title(), review.document.index);
        });
    }

    void read(const Json& line)
    {
        if (!line.is_object())
            throw Error(Error::BadInput, tr("It is not a valid JSON object. Write one ruling on each line, with no "
                                            "comma, brackets or other text around them."));
        DocumentReview& review = reviewOf(line);
        const Range stretch{offsetIn(line, "start_idx"), offsetIn(line, "end_idx")};
        const Dispute* dispute = review.disputeAt(stretch);
        if (!dispute || dispute->extent != stretch)
            throw Error(
                Error::BadInput,
                tr("%1 has no dispute from %2 to %3. Take the offsets from --queue, for the same annotators' files.")
                    .arg(review.document.title(), QString::number(stretch.start), QString::number(stretch.end)));
        const SpanList spans = spansIn(line, review.document.text);
        if (const Ruling* earlier = review.rulingAt(stretch); earlier && earlier->spans != spans)
            throw Error(Error::BadInput, tr("An earlier line rules otherwise on this dispute."));
        rule(review, *dispute, spans).reason = stringOf(member(line, "reason"));
        // As in the window, a span replaces those that it may not overlap.
        for (const Span& span : m_ontology.structure == Structure::Flat ? spans : SpanList())
            review.decisions.struck =
                united(review.decisions.struck, without(overlapping(review.unanimous, span.range()), spans));
    }

    const Ontology& ontology() const { return m_ontology; }
    const std::map<DocumentIndex, DocumentReview>& reviews() const { return m_reviews; }

private:
    DocumentReview& reviewOf(const Json& line)
    {
        const Json& id = member(line, "doc_id");
        if (id.is_null() && !line.contains("doc_number"))
            throw Error(Error::BadInput, tr("It has no “doc_id”."));
        const QString title = id.is_null()     ? Document{offsetIn(line, "doc_number") - 1}.title()
                              : id.is_string() ? stringOf(id)
                                               : fromUtf8(dumpJson(id));
        const DocumentIndex index = m_indexes.value(title, -1);
        if (index < 0)
            throw Error(Error::BadInput, tr("No annotator has a document “%1”.").arg(excerpt(title)));
        if (!m_reviews.contains(index))
            m_reviews[index] = loadReview(m_db, m_round, index);
        return m_reviews[index];
    }

    SpanList spansIn(const Json& line, const Text& text)
    {
        const Json& given = member(line, "annotations");
        if (!given.is_array())
            throw Error(Error::BadInput, tr("It needs a list of spans under “annotations”; [] means no entity."));
        SpanList spans;
        for (const Json& each : given) {
            const Range range{offsetIn(each, "start_idx"), offsetIn(each, "end_idx")};
            if (range.isEmpty() || range.end > text.length())
                throw Error(
                    Error::BadInput,
                    tr("The span from %1 to %2 is empty, or ends after the text.").arg(range.start).arg(range.end));
            const QString label = stringOf(member(each, "label"));
            if (label.isEmpty())
                throw Error(Error::BadInput, tr("A span has no “label”."));
            if (m_ontology.closed && !m_ontology.find(label))
                throw Error(Error::BadInput, tr("The ontology has no label “%1”.").arg(excerpt(label)));
            spans.push_back({range.start, range.end, m_ontology.findOrAdd(label)});
        }
        normalize(spans);
        return spans;
    }

    Database& m_db;
    const Round& m_round;
    Ontology m_ontology;
    QHash<QString, DocumentIndex> m_indexes;
    std::map<DocumentIndex, DocumentReview> m_reviews;
};

} // namespace

void writeQueue(const Project& project, const Round& round, const RulingSuggestions& suggestions, const QString& path)
{
    project.refuseOwnFile(path);
    const Ontology ontology = project.dataset(round.dataset).ontology;
    AtomicFile file(path);
    std::map<DocumentIndex, OutgoingRecord> records;
    for (const SuggestedRuling& each : suggestions.queue()) {
        const auto [document, extent] = each.place;
        if (!records.contains(document))
            records[document] = store::outgoingDocument(databaseOf(project), round.dataset, document);
        Json line = placeToJson(records[document], extent, each.spans, ontology);
        line.update({{"probability", each.probability}, {"gain", each.gain}, {"why", each.reason.text()}});
        file.write(dumpJson(line) + '\n');
    }
    file.commit();
}

Changes importRulings(Project& project, const Round& round, const QString& path, Progress& progress)
{
    const Ontology before = project.dataset(round.dataset).ontology;
    RulingReader reader(databaseOf(project), round, before, progress);
    const QStringList lines = readTextFile(path).split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].trimmed().isEmpty())
            continue;
        if (const auto read = attempt([&] { reader.read(parseJson(lines[i].toStdString())); }); !read)
            throw read.failure().reworded(tr("%1, line %2: %3").arg(path, QString::number(i + 1), read.error()));
    }
    Edit edit{tr("take the rulings of a file")};
    for (const auto& entry : reader.reviews())
        edit.decisions.push_back(changeOf(round, entry.second));
    if (reader.ontology().idLimit() != before.idLimit())
        edit.ontology = {round.dataset, before, reader.ontology()};
    return edit.isEmpty() ? Changes() : commitEdit(project, edit);
}

} // namespace spanbench
