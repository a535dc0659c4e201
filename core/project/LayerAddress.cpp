#include "core/project/LayerAddress.h"
#include "core/formats/ImportRequest.h"
#include "core/model/ProjectSuffix.h"

#include "core/base/Files.h"

#include <QFileInfo>

namespace spanbench {

namespace {

QList<Dataset> datasetsMatching(const Project& project, const QString& name)
{
    return name.isEmpty() ? project.datasets() : QList{datasetNamed(project, name)};
}

QString listOfLayers(const Project& project)
{
    QStringList known;
    for (const Dataset& dataset : project.datasets()) {
        for (const Layer& layer : project.layers(dataset.id))
            known << tr("“%1” of “%2”").arg(layer.name, dataset.name);
    }
    return known.join(u", "_s);
}

} // namespace

std::optional<LayerAddress> LayerAddress::parse(const QString& text)
{
    if (QFileInfo::exists(text)) {
        if (text.endsWith(projectSuffix) && Project::isProjectFile(text))
            throw Error(Error::Usage, tr("%1 is a project. Name one of its layers, as %1:LAYER. It has: %2.")
                                          .arg(text, listOfLayers(Project::open(text))));
        return std::nullopt;
    }
    // A folder's name and a layer's may hold colons too.
    for (qsizetype colon = text.indexOf(u':'); colon >= 0; colon = text.indexOf(u':', colon + 1)) {
        const QString path = text.left(colon);
        if (path.endsWith(projectSuffix) || Project::isProjectFile(path))
            return LayerAddress{path, text.mid(colon + 1)};
    }
    return std::nullopt;
}

std::optional<OpenLayers> openInPlace(const QStringList& sources, const QString& dataset)
{
    QList<LayerAddress> addresses;
    for (const QString& source : sources) {
        const auto address = LayerAddress::parse(source);
        if (!address || (!addresses.isEmpty() && !isSameFile(address->project, addresses.first().project)))
            return std::nullopt;
        addresses << *address;
    }
    OpenLayers found{Project::open(addresses.first().project)};
    QSet<DatasetId> datasets;
    for (const LayerAddress& address : std::as_const(addresses)) {
        const Layer layer = layerNamed(found.project, dataset, address.layer);
        datasets << layer.dataset;
        found.layers << layer.id;
    }
    return datasets.size() == 1 ? std::optional(std::move(found)) : std::nullopt;
}

QString nameOfSource(const QString& source)
{
    const auto address = LayerAddress::parse(source);
    return address ? address->layer : nameOfFile(source);
}

Dataset datasetNamed(const Project& project, const QString& name)
{
    const QList<Dataset> all = project.datasets();
    if (name.isEmpty() && all.size() > 1)
        throw Error(Error::Usage, tr("The project has several datasets. Choose one with --dataset."));
    QStringList known;
    for (const Dataset& dataset : all) {
        if (name.isEmpty() || dataset.name == name)
            return dataset;
        known << u"“%1”"_s.arg(dataset.name);
    }
    throw Error(Error::BadInput,
                known.isEmpty()
                    ? tr("The project has no dataset yet.")
                    : tr("There is no such dataset as “%1”. The project has: %2.").arg(name, known.join(u", "_s)));
}

Layer layerNamed(const Project& project, const QString& dataset, const QString& name)
{
    QList<Layer> found;
    for (const Dataset& each : datasetsMatching(project, dataset)) {
        for (const Layer& layer : project.layers(each.id))
            found << layer << project.stages(layer.id);
    }
    found.removeIf([&](const Layer& layer) { return layer.name != name; });
    if (found.size() > 1)
        throw Error(Error::Usage, tr("Several datasets have a layer “%1”. Choose one with --dataset.").arg(name));
    if (found.isEmpty())
        throw Error(Error::BadInput,
                    tr("There is no such layer as “%1”. The project has: %2.").arg(name, listOfLayers(project)));
    return found.first();
}

Round roundNamed(const Project& project, const QString& dataset, const QString& name)
{
    QList<Round> found;
    QStringList known;
    for (const Dataset& each : datasetsMatching(project, dataset)) {
        for (const Round& round : project.rounds(each.id)) {
            known << tr("“%1” of “%2”").arg(round.name, each.name);
            if (name.isEmpty() || round.name == name)
                found << round;
        }
    }
    if (known.isEmpty())
        throw Error(Error::BadInput, tr("The project has no round yet. Start one first."));
    if (found.size() > 1)
        throw Error(Error::Usage,
                    tr("Choose a round with --round and, if need be, --dataset: %1.").arg(known.join(u", "_s)));
    if (found.isEmpty())
        throw Error(Error::BadInput,
                    tr("There is no such round as “%1”. The project has: %2.").arg(name, known.join(u", "_s)));
    return found.first();
}

} // namespace spanbench
