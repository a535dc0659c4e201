#include "core/analysis/SpanListing.h"

#include "core/analysis/Search.h"
#include "core/model/SpanDetails.h"
#include "core/runs/matching/Dictionary.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"
#include "core/store/TextCursor.h"
#include "core/text/Coverage.h"

#include <QHash>

#include <span>

namespace spanbench {
namespace {

/// Those on just this stretch.
std::span<const Span> spansOnStretch(const SpanList& spans, Range range)
{
    const auto found = std::ranges::equal_range(spans, std::pair(range.start, -range.end), {},
                                                [](const Span& span) { return std::pair(span.start, -span.end); });
    return {found.begin(), found.end()};
}

/// Gathers rows under their strings, a document at a time.
class StringGrouper {
public:
    struct Source {
        DocumentIndex document = 0;
        Text text;
        SpanList spans;
        bool begun = false;
    };

    void addSpan(const Source& source, const Span& span, const QString& remark = {})
    {
        // A stretch with two labels is one way of labelling, not two.
        size_t way = 1;
        for (const Span& twin : spansOnStretch(source.spans, span.range()))
            way = qHashMulti(way, twin.label);
        add(source, span, remark.isEmpty() && !span.extra.isEmpty() ? describeDetails(span) : remark, false, way);
    }

    void addPlace(const Source& source, Range range, bool overlapsSpans, const QString& remark = {})
    {
        add(source, {range.start, range.end, noLabel}, source.begun ? remark : m_notBegun, overlapsSpans,
            source.begun ? std::optional<size_t>(0) : std::nullopt);
    }

    bool has(const QString& text) const { return m_groupOf.contains({text, false}); }

    Dictionary dictionary() const
    {
        constexpr int longestName = 80;
        Dictionary known;
        for (const Gathered& each : m_gathered) {
            if (const Text text(each.group.text); text.length() <= longestName)
                known.learn(text, {{0, text.length()}});
        }
        return known;
    }

    SpanListing finish(DatasetId dataset, bool onlyMixed)
    {
        std::erase_if(m_gathered, [&](const Gathered& each) { return onlyMixed && !each.group.mixed; });
        std::vector<Gathered*> order;
        order.reserve(m_gathered.size());
        for (Gathered& each : m_gathered)
            order.push_back(&each);
        std::ranges::sort(order, {}, [](const Gathered* each) {
            return std::tuple(each->group.overlapsSpans, -std::ssize(each->rows), QStringView(each->group.text));
        });
        SpanListing listing{.dataset = dataset, .remarks = m_remarks};
        listing.groups.reserve(order.size());
        for (Gathered* each : order) {
            auto& labels = each->group.labels;
            if (labels.size() > 1) {
                std::ranges::stable_sort(labels, std::greater(), &std::pair<LabelId, int>::second);
                QHash<LabelId, int> rank;
                for (const auto& [label, count] : labels)
                    rank.insert(label, -int(rank.size()));
                std::ranges::stable_sort(each->rows, {}, [&](const ListedSpan& row) { return rank.value(row.label); });
            }
            each->group.rows = {int(listing.rows.size()), int(listing.rows.size() + each->rows.size())};
            listing.rows.insert(listing.rows.end(), each->rows.begin(), each->rows.end());
            listing.groups.push_back(std::move(each->group));
        }
        return listing;
    }

private:
    struct Gathered {
        StringGroup group;
        std::vector<ListedSpan> rows;
        std::optional<size_t> way;
    };

    /// Rows that are labelled alike have the same `way`.
    void add(const Source& source, const Span& span, const QString& remark, bool overlapsSpans,
             std::optional<size_t> way)
    {
        constexpr int mostRows = 2'000'000;
        if (++m_rowCount > mostRows)
            throw Error(Error::Refused, tr("More than %1 places match. Narrow the search, such as by label: or split:.")
                                            .arg(grouped(mostRows)));
        const QString text = source.text.slice(span.range());
        int& number = m_groupOf[{text, overlapsSpans}];
        if (number == 0) {
            m_gathered.push_back({{text, overlapsSpans}});
            number = int(m_gathered.size());
        }
        Gathered& gathered = m_gathered[number - 1];
        int& remarkIndex = m_indexOfRemark[remark];
        if (remarkIndex == 0 && !remark.isEmpty()) {
            remarkIndex = int(m_remarks.size());
            m_remarks << remark;
        }
        gathered.rows.push_back({source.document, span.range(), span.label, remarkIndex});
        auto& labels = gathered.group.labels;
        if (auto* known = std::ranges::find(labels, span.label, &std::pair<LabelId, int>::first); known != labels.end())
            ++known->second;
        else
            labels.append({span.label, 1});
        if (way && std::exchange(gathered.way, way).value_or(*way) != *way)
            gathered.group.mixed = true;
    }

    QString m_notBegun = tr("not begun");
    std::vector<Gathered> m_gathered;
    QHash<std::pair<QString, bool>, int> m_groupOf; // from 1
    QStringList m_remarks{QString()};
    QHash<QString, int> m_indexOfRemark;
    int m_rowCount = 0;
};

class SpanLister {
public:
    SpanLister(Database& db, LayerId layer, Progress& progress)
        : m_db(db), m_layer(store::layer(db, layer)), m_dataset(store::dataset(db, m_layer.dataset)),
          m_progress(progress)
    {
    }

    DatasetId dataset() const { return m_dataset.id; }

    StringGrouper spans(const DocumentFilter& filter) const
    {
        StringGrouper grouper;
        const bool withPlaces = filter.asksOfText() && !filter.asksOfSpans();
        const auto isWanted = [&](const Source& source) { return withPlaces || !source.spans.empty(); };
        walk(filter, isWanted, [&](const Source& source) {
            // There are no hits where the words are in the document's id.
            const Coverage hits(filter.findHits(source.text, {}));
            for (const Span& span : source.spans) {
                if ((hits.isEmpty() || hits.overlaps(span.range())) && filter.matches(span))
                    grouper.addSpan(source, span);
            }
            if (withPlaces)
                addHitsWithoutSpans(grouper, source, filter);
        });
        return grouper;
    }

    StringGrouper places(const std::vector<Place>& all, const DocumentFilter& filter) const
    {
        StringGrouper grouper;
        const auto placesIn = [&](const Source& source) {
            return std::ranges::equal_range(all, source.document, {}, &Place::document);
        };
        const auto isWanted = [&](const Source& source) { return !placesIn(source).empty(); };
        // A place may have its label from the prediction alone.
        DocumentFilter ofDocuments = filter;
        ofDocuments.labels.clear();
        walk(ofDocuments, isWanted, [&](const Source& source) {
            const Coverage hits(filter.findHits(source.text, {}));
            for (const Place& place : placesIn(source)) {
                const std::span<const Span> there = spansOnStretch(source.spans, place.range);
                const auto named = std::ranges::find(there, place.reference, &Span::label);
                const Span own = named != there.end() ? *named
                                 : there.empty()      ? Span{0, 0, place.reference}
                                                      : there.front();
                if (!(hits.isEmpty() || hits.overlaps(place.range)) ||
                    !(filter.matches(own) || filter.matches({0, 0, place.predicted})))
                    continue;
                if (there.empty())
                    grouper.addPlace(source, place.range, false, place.describe(m_dataset.ontology));
                else
                    grouper.addSpan(source, own, place.describe(m_dataset.ontology));
            }
        });
        return grouper;
    }

    /// Wherever the strings of `found` stand in the split, with a span or clear of any.
    StringGrouper everyPlaceOf(const StringGrouper& found, const QString& split) const
    {
        StringGrouper grouper;
        const Dictionary known = labelsDocuments() ? Dictionary() : found.dictionary();
        const auto isBegun = [](const Source& source) { return source.begun; };
        walk({.split = split}, isBegun, [&](const Source& source) {
            for (const Span& span : source.spans) {
                if (found.has(source.text.slice(span.range())))
                    grouper.addSpan(source, span);
            }
            const Coverage covered(source.spans);
            for (const Span& match : labelsDocuments() ? SpanList{{0, source.text.length()}} : known.tag(source.text)) {
                if (!covered.overlaps(match.range()) && found.has(source.text.slice(match.range())))
                    grouper.addPlace(source, match.range(), false);
            }
        });
        return grouper;
    }

private:
    using Source = StringGrouper::Source;

    bool labelsDocuments() const { return m_dataset.ontology.structure == Structure::WholeDocument; }

    /// `isWanted` is asked before the text is read.
    void walk(const DocumentFilter& filter, const std::function<bool(const Source&)>& isWanted,
              const std::function<void(const Source&)>& visit) const
    {
        std::vector<DocumentIndex> documents =
            searchDocuments(m_db, m_dataset, {m_layer.id}, filter, m_progress, store::WithExcluded::No);
        const Transaction snapshot(m_db, Transaction::Read);
        if (m_layer.inRound) {
            const auto own = store::assignments(m_db, store::roundOfMember(m_db, m_layer.id), m_layer.id);
            std::erase_if(documents, [&](DocumentIndex document) {
                return !std::ranges::binary_search(own, document, {}, &Assignment::document);
            });
        }
        store::LayerCursor annotations(m_db, m_layer.id);
        store::TextCursor texts(m_db, m_dataset.id);
        for (const DocumentIndex document : documents) {
            m_progress.report(document, m_dataset.documentCount);
            Annotation annotation = annotations.take(document).value_or(Annotation());
            const bool begun = annotation.state != State::Untouched && annotation.state != State::Failed;
            Source source{document, {}, searchedSpans(std::move(annotation), m_layer)};
            source.begun = begun || !source.spans.empty();
            if (!isWanted(source))
                continue;
            source.text = texts.take(document);
            visit(source);
        }
    }

    void addHitsWithoutSpans(StringGrouper& grouper, const Source& source, const DocumentFilter& filter) const
    {
        const Coverage covered(source.spans);
        const bool nests = m_dataset.ontology.structure == Structure::Nested;
        for (const Range hit :
             labelsDocuments() ? std::vector{source.text.whole()} : filter.findHits(source.text, {}, true)) {
            const Range range = labelsDocuments() ? hit : source.text.trimmed(hit);
            const bool overlaps = covered.overlaps(range);
            if (!range.isEmpty() && (!overlaps || (nests && spansOnStretch(source.spans, range).empty())))
                grouper.addPlace(source, range, overlaps);
        }
    }

    Database& m_db;
    Layer m_layer;
    Dataset m_dataset;
    Progress& m_progress;
};

} // namespace

SpanListing listSpans(Database& db, const SpanListingRequest& request, Progress& progress)
{
    request.filter.refuseScoreTerms();
    const SpanLister lister(db, request.layer, progress);
    StringGrouper found =
        request.places ? lister.places(*request.places, request.filter) : lister.spans(request.filter);
    if (request.onlyMixed)
        found = lister.everyPlaceOf(found, request.filter.split);
    return found.finish(lister.dataset(), request.onlyMixed);
}

} // namespace spanbench
