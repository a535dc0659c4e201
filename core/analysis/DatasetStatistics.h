#pragma once

#include "core/model/Layer.h"
#include "core/report/Chart.h"

namespace spanbench {

class Database;
class Progress;

/// What the papers' tables say of a dataset, by one layer's spans. An entity is a span's text with its label.
struct DatasetStatistics {
    struct Split {
        QString name;
        qint64 documents = 0;
        qint64 annotated = 0;
        qint64 characters = 0;
        qint64 spans = 0;
        qint64 unique = 0;
        /// Of its unique entities; only where there is a training split, and this is another.
        std::optional<double> seenInTraining;

        /// Under statisticsColumns().
        QStringList cells() const;
    };

    QList<Split> splits; // then all together, without a name
    QMap<LabelId, qint64> spansByLabel;
    QMap<LabelId, qint64> uniqueByLabel;
    Chart documentLengths;
    Chart spanLengths;
};

QStringList statisticsColumns();
DatasetStatistics describeDataset(Database& db, LayerId layer, Progress& progress);

/// Stands for an entity in sets.
inline size_t entityKey(const Text& text, const Span& span)
{
    return qHash(text.slice(span.range()), size_t(span.label));
}

} // namespace spanbench
