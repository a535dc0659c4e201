#pragma once

#include "core/analysis/DocumentFilter.h"
#include "core/report/ResultTable.h"

#include <QVarLengthArray>

#include <tuple>

namespace spanbench {

class Database;

/// A stretch of a document, with the label that a layer gives it.
struct ListedSpan {
    DocumentIndex document = 0;
    Range range;
    /// `noLabel` where the layer has no span on just this stretch.
    LabelId label = noLabel;
    /// An index into SpanListing::remarks.
    int remark = 0;

    /// What it is known by, in the order of the text.
    auto key() const { return std::tuple(document, range.start, -range.end, label); }
};

/// The rows that have one string. Case counts, since "Will" is not "will".
struct StringGroup {
    QString text;
    /// These are places without a span that overlap other spans. They stand apart, since few of them want a label.
    bool overlapsSpans = false;
    /// It is labelled in more than one way, or labelled here and not there. Documents not begun do not count.
    bool mixed = false;
    /// Indexes into SpanListing::rows. The rarest label comes first.
    Range rows;
    /// How many rows have each label, the most frequent first.
    QVarLengthArray<std::pair<LabelId, int>, 1> labels;
};

struct SpanListing {
    DatasetId dataset = 0;
    /// The most frequent first.
    std::vector<StringGroup> groups;
    std::vector<ListedSpan> rows;
    QStringList remarks{QString()};
};

struct SpanListingRequest {
    LayerId layer = 0;
    DocumentFilter filter;
    /// To list in place of the layer's spans, such as those behind a figure. They are in the order of documents.
    std::shared_ptr<const std::vector<Place>> places;
    /// Lists all places of the strings that were found, with a span or without, and keeps the strings that are mixed.
    bool onlyMixed = false;
};

/// The layer's spans that the search finds. A search by text alone also gives its hits that have no span.
/// An annotator gets their own documents only. Throws past two million rows.
SpanListing listSpans(Database& db, const SpanListingRequest& request, Progress& progress);

} // namespace spanbench
