#pragma once

#include "core/learning/Suggester.h"

namespace spanbench {

class Database;
class Progress;

/// Reads a dataset's documents as a suggester sees them: with what some models' layers say of each.
class PassageReader {
public:
    PassageReader() = default;
    /// A layer that is gone says nothing. Nor does one in a round, whose annotators must not see each other's work.
    PassageReader(Database& db, DatasetId dataset, const QList<LayerId>& layers);

    learning::Passage read(Database& db, DocumentIndex document) const;
    std::vector<learning::Reading> readings(Database& db, DocumentIndex document) const;

private:
    DatasetId m_dataset = 0;
    QList<std::optional<Layer>> m_layers;
};

/// The most text, in code points, that trainLearner() takes.
constexpr qint64 mostTrainingText = 2'000'000;

struct TrainedLearner {
    std::unique_ptr<learning::Suggester> suggester;
    int documentCount = 0;
};

/// A learner that has seen `gold`'s spans in the documents, or in a seeded sample of them if they hold too much text.
TrainedLearner trainLearner(Database& db, const PassageReader& reader, LayerId gold,
                            std::vector<DocumentIndex> documents, Structure structure, Progress& progress);

} // namespace spanbench
