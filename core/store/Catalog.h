#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/store/Database.h"

/// A project's datasets and layers.
namespace spanbench::store {

QList<Dataset> datasets(Database& db);
Dataset dataset(Database& db, DatasetId id);
std::optional<Dataset> findDataset(Database& db, const QString& name);
DatasetId createDataset(Database& db, const QString& name, const Ontology& ontology);
/// `name`, numbered if it is taken.
QString freeDatasetName(Database& db, const QString& name);

/// Without the runs' stages.
QList<Layer> layers(Database& db, DatasetId dataset);
QList<Layer> stageLayers(Database& db, LayerId run);
Layer layer(Database& db, LayerId id);
/// Its id across machines.
QByteArray layerUid(Database& db, LayerId id);
/// 0 if there is none.
LayerId layerWithUid(Database& db, const QByteArray& uid);
bool isFilledByRun(Database& db, LayerId id);
std::optional<Layer> findLayer(Database& db, DatasetId dataset, const QString& name);
/// The gold that was published last, else the first that was imported.
std::optional<Layer> goldLayer(Database& db, DatasetId dataset);
LayerId createLayer(Database& db, const Layer& layer);
/// Saves the name, the role, the merge gap and the least confidence.
void updateLayer(Database& db, const Layer& layer);
/// With its spans, edits and replies, for good.
void removeLayer(Database& db, LayerId id);
QString freeLayerName(Database& db, DatasetId dataset, const QString& name);

/// Throws if `path` is the project itself or a file that was imported into it.
void refuseOwnFile(Database& db, const QString& path);

} // namespace spanbench::store
