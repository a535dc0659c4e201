#pragma once

#include "ui/spanview/PageDocument.h"
#include "ui/spanview/TextFlow.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace spanbench::ui {

/// A list of documents as one column of blocks. Only those near the view are read and kept, so a place is always a
/// block and pixels within it, and never a total height.
class PageFlow {
public:
    using Documents = std::shared_ptr<const std::vector<DocumentIndex>>;
    using Reader = std::function<PageDocument(DocumentIndex)>;

    struct Place {
        int row = 0;
        int block = 0;
        int y = 0;

        auto operator<=>(const Place&) const = default;
    };
    struct Entry {
        /// Its marks are in `flow`.
        PageDocument content;
        TextFlow flow;
        bool stale = false;
    };

    /// Never empty.
    void setDocuments(Documents documents) { m_documents = std::move(documents); }
    void setReader(Reader reader) { m_reader = std::move(reader); }
    void setGeometry(const QFont& font, int width);
    void setOntology(const Ontology& ontology);
    /// The others are read again when they are next needed.
    void setPaneCount(int count);
    /// In place of reading it. The same text keeps its line breaks.
    Entry& put(DocumentIndex document, PageDocument content);
    void markStale(const std::function<bool(DocumentIndex)>& isStale);
    void forgetAll() { m_entries.clear(); }
    /// If much is kept, all but these rows and that document goes.
    void trim(int firstRow, int lastRow, DocumentIndex kept);

    const Documents& documents() const { return m_documents; }
    int rowCount() const { return int(m_documents->size()); }
    DocumentIndex documentAt(int row) const { return (*m_documents)[row]; }
    bool isKept(DocumentIndex document) const { return m_entries.contains(document); }
    int keptCount() const { return int(m_entries.size()); }
    const ViewMetrics& metrics() const { return m_metrics; }
    const Ontology& ontology() const { return m_ontology; }
    int paneCount() const { return m_paneCount; }

    /// Valid until the next trim().
    Entry& entry(int row);
    /// Valid until the next call.
    const BlockLayout& layout(Place place) { return entry(place.row).flow.layout(place.block); }
    /// With the gap that follows a document.
    int heightOf(Place place);
    /// To the top of the next or the previous block. False at the ends.
    bool step(Place& place, int direction);
    /// Beyond the ends, `y` lies outside the block.
    Place moved(Place place, int pixels);
    /// The top of the line with that character.
    Place placeOf(int row, int offset);
    Place end();

    /// In rows, with the part of the row's document that lies above.
    double rowsAbove(Place place) { return place.row + entry(place.row).flow.fractionAt(place.block, place.y); }
    Place atRows(double rows);

private:
    Documents m_documents = std::make_shared<const std::vector<DocumentIndex>>(1, -1);
    Reader m_reader;
    Ontology m_ontology;
    ViewMetrics m_metrics;
    int m_width = 100;
    int m_paneCount = 1;
    std::unordered_map<DocumentIndex, Entry> m_entries;
};

} // namespace spanbench::ui
