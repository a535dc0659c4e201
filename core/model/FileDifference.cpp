#include "core/model/FileDifference.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <algorithm>

namespace spanbench {
namespace {

std::pair<QString, QString> differingParts(const QString& first, const QString& second)
{
    constexpr qsizetype context = 20;
    constexpr int length = 120;
    qsizetype start = std::max<qsizetype>(0, std::ranges::mismatch(first, second).in1 - first.begin() - context);
    start -= start > 0 && first[start].isLowSurrogate();
    const QString cut = start > 0 ? u"…"_s : QString();
    return {cut + excerpt(first.mid(start, 2 * length), length), cut + excerpt(second.mid(start, 2 * length), length)};
}

} // namespace

QString FileDifference::kindName() const
{
    return QStringList{tr("Conflict"), tr("New"), tr("Changed"), tr("Gone")}.at(kind);
}

void FileDifferences::addDocument(const FileDifference& difference)
{
    if (lists(difference.kind))
        listed << difference;
    ++documents.at(difference.kind);
}

bool FileDifferences::touchesKnownDocuments() const
{
    return documents[FileDifference::Conflict] + documents[FileDifference::Changed] + documents[FileDifference::Gone] >
           0;
}

QString FileDifferences::summary() const
{
    QStringList parts;
    if (const int count = documents[FileDifference::New]; count > 0)
        parts << tr("%Ln new document(s)", nullptr, count);
    if (const int count = documents[FileDifference::Changed]; count > 0)
        parts << tr("%Ln changed document(s)", nullptr, count);
    if (const int count = documents[FileDifference::Gone]; count > 0)
        parts << tr("%Ln document(s) gone", nullptr, count);
    if (const int count = documents[FileDifference::Conflict]; count > 0)
        parts << tr("%Ln document(s) in conflict", nullptr, count);
    if (inOntology > 0)
        parts << tr("%Ln change(s) to the ontology", nullptr, inOntology);
    return parts.join(u", "_s);
}

QString describeRewrite(const QString& before, const QString& after)
{
    const auto [old, fresh] = differingParts(before, after);
    return old + u" → "_s + fresh;
}

QString describeConflict(const QString& ours, const QString& theirs)
{
    const auto [kept, left] = differingParts(ours, theirs);
    return tr("The project keeps “%1”. The file has “%2”.").arg(kept, left);
}

} // namespace spanbench
