#pragma once

#include "core/project/Project.h"

namespace spanbench {

/// A layer of a project, named where a file could be: "work.spanbench:gold".
struct LayerAddress {
    QString project;
    QString layer;

    /// Nothing if `text` names some other file, even one with a colon in its name. Throws if it names a project and no
    /// layer.
    static std::optional<LayerAddress> parse(const QString& text);
};

/// Layers of one dataset, in an open project.
struct OpenLayers {
    Project project;
    QList<LayerId> layers;
};

/// If every source is the address of a layer of one dataset, they can be read where they are, without an import.
std::optional<OpenLayers> openInPlace(const QStringList& sources, const QString& dataset);

/// A file's name without its folder and ending, or the name of the layer in an address.
QString nameOfSource(const QString& source);

// These find things by the names that users give. An empty name for a dataset or a round means the only one, and
// throws Error::Usage if there are several. An unknown name throws, with those that exist.

Dataset datasetNamed(const Project& project, const QString& name);
Layer layerNamed(const Project& project, const QString& dataset, const QString& name);
Round roundNamed(const Project& project, const QString& dataset, const QString& name);

} // namespace spanbench
