#pragma once

#include "core/model/Layer.h"
#include "core/model/SpanOrigin.h"

#include <QHash>

namespace spanbench {

class Database;

/// The model that made a layer: a run's, or the one that a file's first annotated record names. Empty if unknown.
QString modelOfLayer(Database& db, const Layer& layer);
/// What a span that is accepted from this layer records.
SpanOrigin originOfLayer(Database& db, const Layer& layer);

/// Finds the spans that a layer, or the model behind it, had suggested.
class SameModelCounter {
public:
    /// It finds none.
    SameModelCounter() = default;
    SameModelCounter(Database& db, const Layer& layer);

    int count(const SpanList& spans);

private:
    bool matches(const SpanOrigin& origin) const;

    /// With every name that the layer may have gone by.
    SpanOrigin m_own;
    /// By an origin's JSON. A layer has few different ones, so hardly any is parsed.
    QHash<QByteArray, bool> m_known;
};

} // namespace spanbench
