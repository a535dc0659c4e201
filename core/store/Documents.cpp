#include "core/store/Documents.h"

#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

#include <QStringMatcher>

#include <cstring>
#include <numeric>

namespace spanbench::store {
namespace {

Document readDocument(Database& db, DatasetId dataset, DocumentIndex index, size_t mostBytes)
{
    Query row =
        db.query("SELECT name, text, split, group_name, extra FROM documents WHERE key = ?", rowKey(dataset, index));
    if (!row.next())
        throw Error(Error::Conflict, tr("Document %1 is not in the project.").arg(index + 1));
    Document found{index, row.text(0), Text(fromUtf8(row.bytes(1).substr(0, mostBytes))), row.text(2), row.text(3)};
    found.readTimeCodes(row.bytes(4));
    return found;
}

/// Finds a word in any case. One in ASCII is found without decoding the text, which is most of a search's cost.
class WordFinder {
public:
    explicit WordFinder(const QString& word)
        : m_matcher(word, Qt::CaseInsensitive),
          m_ascii(word.toUtf8().size() == word.size() ? word.toUtf8().toLower() : QByteArray())
    {
    }

    bool occursIn(std::string_view utf8)
    {
        if (m_ascii.isEmpty() || utf8.empty())
            return m_matcher.indexIn(fromUtf8(utf8)) >= 0;
        // Eight bytes at a time: 0x20 is added to those from A to Z.
        constexpr quint64 ones = 0x0101010101010101;
        m_folded.resize(utf8.size() / 8 + 1);
        std::memcpy(m_folded.data(), utf8.data(), utf8.size());
        for (quint64& bytes : m_folded) {
            const quint64 low = bytes & 0x7F * ones;
            bytes |= ((low + (0x80 - 'A') * ones) & ~(low + (0x7F - 'Z') * ones) & ~bytes & 0x80 * ones) >> 2;
        }
        return std::string_view(reinterpret_cast<const char*>(m_folded.data()), utf8.size()).find(viewOf(m_ascii)) !=
               std::string_view::npos;
    }

private:
    QStringMatcher m_matcher;
    QByteArray m_ascii;
    std::vector<quint64> m_folded;
};

} // namespace

Document document(Database& db, DatasetId dataset, DocumentIndex index)
{
    return readDocument(db, dataset, index, std::string_view::npos);
}

Document documentHead(Database& db, DatasetId dataset, DocumentIndex index)
{
    constexpr size_t enoughForALine = 1024;
    return readDocument(db, dataset, index, enoughForALine);
}

void forEachDocument(Database& db, const Dataset& dataset, Progress& progress,
                     const std::function<void(const Document&)>& visit)
{
    Query rows = db.query("SELECT key, name, text, split, group_name FROM documents WHERE key >= ? AND key < ?",
                          rowKey(dataset.id, 0), rowKey(dataset.id, dataset.documentCount));
    for (auto removed = RemovedDocuments::ofDataset(db, dataset.id); rows.next();) {
        progress.report(indexOfKey(rows.int64(0)), dataset.documentCount);
        if (!removed.contains(indexOfKey(rows.int64(0))))
            visit({indexOfKey(rows.int64(0)), rows.text(1), Text(rows.text(2)), rows.text(3), rows.text(4)});
    }
}

std::vector<DocumentIndex> findDocuments(Database& db, const Dataset& dataset, const QStringList& words,
                                         const QString& split, Progress& progress, WithExcluded excluded)
{
    std::vector<DocumentIndex> found;
    auto removed = RemovedDocuments::ofDataset(db, dataset.id);
    if (words.isEmpty() && split.isEmpty()) {
        found.resize(dataset.documentCount);
        std::iota(found.begin(), found.end(), 0);
        std::erase_if(found, [&](DocumentIndex index) { return removed.hides(index, excluded); });
        return found;
    }
    std::vector<WordFinder> matchers(words.begin(), words.end());
    Query rows = db.query("SELECT key, name, text FROM documents WHERE key >= ?1 AND key < ?2 AND ?3 IN ('', split)",
                          rowKey(dataset.id, 0), rowKey(dataset.id, dataset.documentCount), split);
    while (rows.next()) {
        progress.throwIfCancelled();
        const auto occurs = [&](WordFinder& word) {
            return word.occursIn(rows.bytes(2)) || word.occursIn(rows.bytes(1));
        };
        if (std::ranges::all_of(matchers, occurs) && !removed.hides(indexOfKey(rows.int64(0)), excluded))
            found.push_back(indexOfKey(rows.int64(0)));
    }
    return found;
}

std::vector<DocumentIndex> documentsLongerThan(Database& db, DatasetId dataset, int length)
{
    std::vector<DocumentIndex> found;
    Query rows = db.query("SELECT key, text FROM documents WHERE key >= ? AND key < ?", rowKey(dataset, 0),
                          rowKey(dataset + 1, 0));
    while (rows.next()) {
        if (std::ssize(rows.bytes(1)) > length && codePointCount(rows.bytes(1)) > length)
            found.push_back(indexOfKey(rows.int64(0)));
    }
    return found;
}

QMap<QString, int> splitSizes(Database& db, DatasetId dataset)
{
    // Counted here, because GROUP BY would sort every row.
    std::map<std::string, int, std::less<>> counts;
    Query rows = db.query("SELECT split, key FROM documents WHERE key >= ? AND key < ?", rowKey(dataset, 0),
                          rowKey(dataset + 1, 0));
    for (auto removed = RemovedDocuments::ofDataset(db, dataset); rows.next();) {
        if (!removed.contains(indexOfKey(rows.int64(1))))
            ++counts[std::string(rows.bytes(0))];
    }
    QMap<QString, int> sizes;
    for (const auto& [split, count] : counts)
        sizes.insert(fromUtf8(split), count);
    return sizes;
}

std::string documentGroup(Database& db, DatasetId dataset, DocumentIndex index)
{
    Query row = db.query("SELECT group_name FROM documents WHERE key = ?", rowKey(dataset, index));
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

} // namespace spanbench::store
