#pragma once

#include "core/model/Dataset.h"
#include "core/store/Database.h"

#include <optional>

namespace spanbench::store {

/// Reads the texts of some of a dataset's documents: in one sweep where they lie close, and by seeking where not.
class TextCursor {
public:
    TextCursor(Database& db, DatasetId dataset) : m_db(db), m_dataset(dataset) {}

    /// `document` must rise from call to call.
    Text take(DocumentIndex document);

private:
    Database& m_db;
    DatasetId m_dataset;
    std::optional<Query> m_rows;
    DocumentIndex m_document = -1;
};

} // namespace spanbench::store
