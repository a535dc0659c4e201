#include "core/llm/ModelNames.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {

namespace {

struct ModelName {
    QStringList parts;
    QString date; // its digits
};

ModelName parseModelName(const QString& full)
{
    static const QRegularExpression variant(
        uR"((\.gguf|[:-](latest|cloud)|:(local|free|nitro|floor|online|exacto))+$)"_s);
    // 2025-08-07, 20250807, 250807, 08-2025, 08-07, 0807, 2508, or Google's 001.
    static const QRegularExpression dated(
        uR"([-@:_](20\d\d-?\d\d-?\d\d|2\d[01]\d[0-3]\d|[01]\d-20\d\d|[01]\d-?[0-3]\d|2\d(0[1-9]|1[0-2])|00\d)$)"_s);
    static const QRegularExpression separator(uR"([-_.: ])"_s);
    QString name = full.trimmed().toLower().replace(u'\\', u'/').section(u'/', -1).remove(variant);
    const QString date = dated.match(name).captured(1).remove(u'-');
    QStringList parts = name.remove(dated).split(separator, Qt::SkipEmptyParts);
    // Routers answer for claude-sonnet-4.6 as claude-4.6-sonnet.
    std::ranges::stable_partition(parts, [](const QString& part) { return !part.front().isDigit(); });
    return {parts, date};
}

} // namespace

bool isSameModel(const QString& asked, const QString& answered)
{
    const ModelName first = parseModelName(asked);
    const ModelName second = parseModelName(answered);
    return first.parts == second.parts && (first.date.contains(second.date) || second.date.contains(first.date));
}

QStringList otherModels(const QString& asked, const QStringList& answered)
{
    QStringList others = answered;
    others.removeIf([&](const QString& name) { return name.isEmpty() || isSameModel(asked, name); });
    return others;
}

QString otherModelWarning(const QString& asked, const QStringList& answered)
{
    const QStringList others = otherModels(asked, answered);
    return others.isEmpty() ? QString()
                            : tr("Another model answered: %1, where %2 was asked for.")
                                  .arg(excerpt(others.join(u", "_s), 200), asked);
}

} // namespace spanbench
