#pragma once

#include "core/runs/method/RunSettings.h"

namespace spanbench {

/// Datasets × models × configurations. A run's settings are the common ones, then its model's, then its
/// method's defaults, then its configuration's, all with the keys of a stored run.
struct Experiment {
    struct Source {
        QString name; // in the project
        /// Imported under that name where the project lacks it.
        QString file;
        QString ontology;
    };
    struct Variant {
        QString name;
        Json settings = Json::object();

        /// A baseline brings its own model, and so runs once.
        bool isBaseline() const;
    };

    QString name;
    QList<Source> datasets;
    QList<Variant> models;
    QList<Variant> configurations;
    Json settings = Json::object();
    /// Layers from elsewhere that join the table, in each dataset that has them.
    QStringList layers;

    /// `prompt` is the content of the version that the configuration names, if it names one.
    RunSettings settingsOf(const Variant& model, const Variant& configuration,
                           const Json& prompt = Json::object()) const;
    Json toJson() const;
    /// Throws, naming the member at fault.
    static Experiment fromJson(const Json& json);
};

/// Relative paths in it are taken from the file's folder.
Experiment readExperiment(const QString& path);

/// The papers' grids, without datasets and models.
QList<Experiment> experimentPresets();

/// Each combination of the values, such as {"config": ["few-shot"], "examples": [3, 8], "pick": ["random", "similar"]}.
QList<Experiment::Variant> sweepOf(const Json& values);

} // namespace spanbench
