#include "core/analysis/DocumentFilter.h"

#include "core/store/Documents.h"

#include <QRegularExpression>

#include <numeric>

namespace spanbench {
namespace {

/// The index of `value`, or of the only name that begins with it.
int choose(const QStringList& names, const QString& key, const QString& value)
{
    if (names.contains(value))
        return int(names.indexOf(value));
    std::vector<int> begun;
    for (int i = 0; i < names.size(); ++i) {
        if (names[i].compare(value, Qt::CaseInsensitive) == 0)
            return i;
        if (names[i].startsWith(value, Qt::CaseInsensitive))
            begun.push_back(i);
    }
    if (begun.size() == 1)
        return begun.front();
    throw Error(Error::BadInput, tr("After “%1:” give one of: %2").arg(key, excerpt(names.join(u", "_s), 160)));
}

bool hasFlag(const Scoreboard& board, DocumentIndex index, const DocumentScore& score, DocumentFilter::Flag flag)
{
    switch (flag) {
    case DocumentFilter::Flag::Scored:
        return isScored(score.scope);
    case DocumentFilter::Flag::Failed:
        return score.scope == Scope::Failed;
    case DocumentFilter::Flag::Partial:
        return score.scope == Scope::Partial;
    case DocumentFilter::Flag::Dropped:
        return score.dropped > 0;
    case DocumentFilter::Flag::LeftOut:
        return !isScored(score.scope) && score.scope != Scope::Absent;
    case DocumentFilter::Flag::Edited:
        break;
    }
    return board.isEdited(index);
}

/// Lower comes first. Documents with nothing to score follow the others, and those left out come last.
double rank(const DocumentScore& score, DocumentOrder order)
{
    if (!isScored(score.scope))
        return 3;
    const auto f1 = score.total().exact().f1();
    if (!f1)
        return 2;
    if (order == DocumentOrder::MostDifferences)
        return -score.differenceCount();
    constexpr double tieBreak = 1e-12;
    return order == DocumentOrder::WorstFirst ? *f1 - tieBreak * score.differenceCount() : -*f1;
}

} // namespace

DocumentFilter DocumentFilter::parse(const QString& query, const Ontology& ontology)
{
    static const QRegularExpression pattern(uR"re((?:(label|error|split|is):)?(?:"((?:[^"]|"")*)"?|(\S+)|(?<=:)))re"_s);
    DocumentFilter filter;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(query)) {
        const QString key = match.captured(1);
        const QString value = match.captured(2).replace(u"\"\""_s, u"\""_s) + match.captured(3);
        QStringList names;
        if (key == u"label") {
            for (const Label& label : ontology.labels())
                names << label.name;
            filter.labels.push_back(ontology.labels()[choose(names, key, value)].id);
        } else if (key == u"error") {
            for (const ErrorKind kind : errorKinds)
                names << errorKindKey(kind);
            filter.errors.push_back(errorKinds.at(choose(names, key, value)));
        } else if (key == u"is") {
            names = {u"scored"_s, u"failed"_s, u"partial"_s, u"dropped"_s, u"left-out"_s, u"edited"_s};
            filter.flags.push_back(Flag(choose(names, key, value)));
        } else if (key == u"split") {
            filter.split = value;
        } else if (!value.isEmpty()) {
            filter.words << value;
        }
    }
    return filter;
}

QString DocumentFilter::term(const QString& key, const QString& value)
{
    const bool plain = std::ranges::none_of(value, [](QChar c) { return c.isSpace() || c == u'"'; });
    return key + u':' + (plain ? value : u'"' + QString(value).replace(u'"', u"\"\""_s) + u'"');
}

std::vector<DocumentIndex> listDocuments(Database& db, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress)
{
    std::vector<DocumentIndex> indexes =
        store::findDocuments(db, dataset, filter.words, filter.split, progress, store::WithExcluded::Yes);
    std::vector<std::pair<double, DocumentIndex>> ranked;
    ranked.reserve(indexes.size());
    for (const DocumentIndex index : indexes) {
        const DocumentScore score = board.document(index);
        if (std::ranges::all_of(filter.labels, [&](LabelId label) { return score.hasLabel(label); }) &&
            std::ranges::all_of(filter.errors, [&](ErrorKind kind) { return score.errors[size_t(kind)] > 0; }) &&
            std::ranges::all_of(filter.flags,
                                [&](DocumentFilter::Flag flag) { return hasFlag(board, index, score, flag); }))
            ranked.emplace_back(order == DocumentOrder::AsInFile ? 0 : rank(score, order), index);
    }
    progress.throwIfCancelled();
    std::ranges::stable_sort(ranked, {}, &std::pair<double, DocumentIndex>::first);
    indexes.resize(ranked.size());
    std::ranges::transform(ranked, indexes.begin(), &std::pair<double, DocumentIndex>::second);
    return indexes;
}

} // namespace spanbench
