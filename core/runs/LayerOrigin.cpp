#include "core/runs/LayerOrigin.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/ImportRequest.h"
#include "core/llm/ModelNames.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"

namespace spanbench {
namespace {

/// The learner's run method, which also stands as the model in the records of its runs.
constexpr QLatin1StringView learnerAsModel("learner");

} // namespace

QString modelOfLayer(Database& db, const Layer& layer)
{
    if (const auto run = loadRun(db, layer.parent != 0 ? layer.parent : layer.id)) {
        const RunSettings& settings = run->plan.settings;
        if (settings.method == learnerAsModel)
            return learnerAsModel;
        return methodOf(settings).requiredSetting() == u"model" ? settings.model.model : QString();
    }
    if (layer.source.isEmpty())
        return {};
    return stringOf(member(parseJson('{' + store::keysOfFirstRecord(db, layer) + '}'), "model"));
}

SpanOrigin originOfLayer(Database& db, const Layer& layer)
{
    SpanOrigin origin{.layers = {layer.name}};
    // A run of the learner passes on the spans of the runs that it read.
    QList<Layer> behind{layer};
    for (qsizetype i = 0; i < behind.size(); ++i) {
        const Layer each = behind[i];
        const QString model = modelOfLayer(db, each);
        if (model != learnerAsModel) {
            if (!model.isEmpty() && !origin.models.contains(model))
                origin.models << model;
            // A file that names no model is known by its name alone.
            if (model.isEmpty() && i > 0)
                origin.layers << each.name;
            continue;
        }
        origin.learner = true;
        const auto run = loadRun(db, each.parent != 0 ? each.parent : each.id);
        for (const QString& name : run ? layersReadBy(run->plan.settings) : QStringList()) {
            const auto read = store::findLayer(db, each.dataset, name);
            if (read && std::ranges::count(behind, read->id, &Layer::id) == 0)
                behind << *read;
        }
    }
    return origin;
}

SameModelCounter::SameModelCounter(Database& db, const Layer& layer)
{
    if (layer.id == 0)
        return;
    m_own = originOfLayer(db, layer);
    if (layer.parent != 0)
        m_own.layers << store::layer(db, layer.parent).name;
    if (!layer.source.isEmpty())
        m_own.layers << nameOfFile(layer.source);
}

int SameModelCounter::count(const SpanList& spans)
{
    constexpr int mostKnown = 4096;
    int found = 0;
    for (const Span& span : spans) {
        const qsizetype start = span.extra.isEmpty() ? -1 : span.extra.indexOf("\"suggested_by\"");
        if (start < 0)
            continue;
        const QByteArray key = start == 0 ? span.extra : span.extra.sliced(start);
        auto known = m_known.constFind(key);
        if (known == m_known.constEnd()) {
            if (m_known.size() == mostKnown)
                m_known.clear();
            known = m_known.insert(key, matches(originOf(span)));
        }
        found += *known ? 1 : 0;
    }
    return found;
}

bool SameModelCounter::matches(const SpanOrigin& origin) const
{
    if (origin.learner && m_own.learner)
        return true;
    if (!m_own.models.isEmpty()) {
        if (std::ranges::find_first_of(origin.models, m_own.models, isSameModel) != origin.models.end())
            return true;
        // Names such as "run 1" recur, so they count only where a model is unknown.
        if (origin.models.size() >= origin.layers.size())
            return false;
    }
    return std::ranges::any_of(origin.layers, [&](const QString& layer) {
        // An export is called "dataset.layer" unless the user says otherwise.
        const QString exported = u'.' + fileNameFrom(layer);
        return std::ranges::any_of(m_own.layers,
                                   [&](const QString& own) { return own == layer || own.endsWith(exported); });
    });
}

} // namespace spanbench
