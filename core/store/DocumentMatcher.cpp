#include "core/store/DocumentMatcher.h"

#include "core/formats/read/Tokens.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

#include <QtEndian>

#include <algorithm>

namespace spanbench::store {
namespace {

size_t hashOf(std::string_view bytes)
{
    return std::hash<std::string_view>()(bytes);
}

QString firstDifference(const std::string& stored, const std::string& given)
{
    size_t at = size_t(std::ranges::mismatch(stored, given).in1 - stored.begin());
    while (at > 0 && at < stored.size() && (stored[at] & 0xC0) == 0x80)
        --at;
    return tr("From character %1 it has “%2” for “%3”.")
        .arg(grouped(codePointCount(std::string_view(stored).substr(0, at))), excerpt(fromUtf8(given.substr(at)), 20),
             excerpt(fromUtf8(stored.substr(at)), 20));
}

} // namespace

DocumentMatcher::DocumentMatcher(Database& db, const Dataset& dataset, TextReplacer replaceText, bool newText)
    : m_db(db), m_dataset(dataset.id), m_replaceText(std::move(replaceText)), m_earlierCount(dataset.documentCount),
      m_count(dataset.documentCount), m_newText(newText), m_uid(newUid()), m_taken(dataset.documentCount)
{
    m_byName.reserve(m_count);
    Query rows = db.query("SELECT key, name FROM documents WHERE key >= ? AND key < ?", rowKey(m_dataset, 0),
                          rowKey(m_dataset, m_count));
    std::vector<std::pair<std::string, DocumentIndex>> removedNames;
    for (auto removed = RemovedDocuments::ofDataset(db, m_dataset); rows.next();) {
        const Absence absence = removed.absenceOf(indexOfKey(rows.int64(0)));
        if (absence == Absence::Gone || (absence == Absence::Removed && newText))
            m_taken[indexOfKey(rows.int64(0))] = true;
        else if (rows.bytes(1).empty())
            m_hasUnnamed = true;
        else if (absence == Absence::Removed)
            removedNames.emplace_back(rows.bytes(1), indexOfKey(rows.int64(0)));
        else
            remember(rows.bytes(1), indexOfKey(rows.int64(0)));
    }
    // Last, so that a document which was added anew under such a name is found first.
    for (const auto& [name, index] : removedNames)
        remember(name, index);
}

std::optional<DocumentMatcher::Match> DocumentMatcher::match(Record& record)
{
    if (record.sameDocument && record.text && m_last >= 0 &&
        (load(*m_last).text == record.text || takeByTokens(record, *m_last)))
        return Match{*m_last};
    const auto found = find(record);
    m_last = found ? std::optional(found->index) : std::nullopt;
    if (found && record.looseName && !found->added && !record.name.empty())
        m_aliases.emplace(record.name, found->index);
    return found;
}

std::optional<DocumentIndex> DocumentMatcher::takeByTokens(Record& record, DocumentIndex index)
{
    std::string own = load(index).text;
    const QStringList ours = fromUtf8(own).split(u' ');
    const QStringList theirs = fromUtf8(*record.text).split(u' ');
    if (!record.tokenised || ours.size() != theirs.size())
        return std::nullopt;
    const qsizetype equal =
        std::inner_product(ours.begin(), ours.end(), theirs.begin(), qsizetype(0), std::plus(), std::equal_to());
    // A sentence of a few words can be altered throughout, but must not be the first to pair so.
    if (3 * equal < ours.size() && (ours.size() > 4 || m_pairedByTokens == 0))
        return std::nullopt;
    const std::vector<Range> from = joinTokens(theirs, false).tokens;
    const std::vector<Range> to = joinTokens(ours, false).tokens;
    for (RecordSpan& span : record.spans) {
        const auto place = [&](qint64 offset) {
            return std::min<size_t>(to.size() - 1,
                                    std::ranges::lower_bound(from, offset, {}, &Range::end) - from.begin());
        };
        span.start = to[place(span.start + 1)].start;
        span.end = to[place(span.end)].end;
    }
    record.text = std::move(own);
    m_pairedByTokens += record.sameDocument ? 0 : 1;
    return index;
}

std::optional<DocumentMatcher::Match> DocumentMatcher::find(Record& record)
{
    if (auto stored = findByName(record.name)) {
        if (record.text && *record.text != stored->text) {
            if (const auto index = record.looseName ? takeByText(record) : std::nullopt)
                return Match{*index};
            if (m_replaceText && stored->index < m_earlierCount && !record.text->empty() &&
                (record.looseName || !m_taken[stored->index]))
                return reviseText(record, stored->index);
            record.reject(tr("The id “%1” belongs to another text. %2")
                              .arg(excerpt(fromUtf8(record.name)), firstDifference(stored->text, *record.text)),
                          tr("Give it an id of its own, or the same text."));
            return std::nullopt;
        }
        record.text = std::move(stored->text);
        if (stored->index < m_earlierCount)
            m_taken[stored->index] = true;
        return Match{stored->index};
    }
    if (!record.text || record.text->empty()) {
        if (!record.text && !record.name.empty() && m_earlierCount > 0)
            record.reject(tr("No document has the id “%1”, and the record has no “doc_text”.")
                              .arg(excerpt(fromUtf8(record.name))),
                          tr("Correct the id, or add the text."));
        else
            record.reject(record.looseName ? tr("The text is missing or empty.")
                          : record.text    ? tr("“doc_text” is empty.")
                                           : tr("“doc_text” is missing."),
                          record.looseName ? tr("Choose the field that holds it (--field text=NAME).")
                                           : tr("Give the document's text under that key."));
        return std::nullopt;
    }
    if (const DocumentIndex next = m_last.value_or(m_earlierCount) + 1;
        record.tokenised && record.name.empty() && next < m_earlierCount && !m_taken[next]) {
        if (load(next).text == *record.text || takeByTokens(record, next)) {
            m_taken[next] = true;
            return Match{next};
        }
    }
    if (const auto index = takeByText(record))
        return Match{*index};
    return Match{add(record), true};
}

DocumentMatcher::Match DocumentMatcher::reviseText(Record& record, DocumentIndex index)
{
    // A tool numbers its records anew, so the old document may well follow under another id.
    if (record.looseName) {
        const std::string name = std::exchange(record.name, {});
        return {m_aliases[name] = add(record), true};
    }
    m_taken[index] = true;
    if (!m_replaceText(index, record))
        return {index, false, true};
    return {m_aliases[record.name] = add(record), true};
}

DocumentMatcher::Stored DocumentMatcher::load(DocumentIndex index)
{
    Query row = m_db.query("SELECT name, text FROM documents WHERE key = ?", rowKey(m_dataset, index));
    row.next();
    return {index, std::string(row.bytes(0)), std::string(row.bytes(1))};
}

std::optional<DocumentMatcher::Stored> DocumentMatcher::findByName(const std::string& name)
{
    if (name.empty())
        return std::nullopt;
    if (const auto alias = m_aliases.find(name); alias != m_aliases.end())
        return load(alias->second);
    for (auto key = quint32(hashOf(name));; ++key) {
        const DocumentIndex index = m_byName.value(key, -1);
        if (index < 0)
            return std::nullopt;
        if (Stored stored = load(index); stored.name == name)
            return stored;
    }
}

std::optional<DocumentIndex> DocumentMatcher::takeByText(const Record& record)
{
    if (m_earlierCount == 0 || (!record.name.empty() && (m_newText || (!m_hasUnnamed && !record.looseName))))
        return std::nullopt;
    if (!m_byText) {
        m_byText.emplace();
        Query rows = m_db.query("SELECT key, text FROM documents WHERE key >= ? AND key < ?", rowKey(m_dataset, 0),
                                rowKey(m_dataset, m_earlierCount));
        while (rows.next())
            m_byText->emplace_back(hashOf(rows.bytes(1)), indexOfKey(rows.int64(0)));
        std::ranges::sort(*m_byText);
    }
    const size_t hash = hashOf(*record.text);
    const auto equal = std::ranges::equal_range(*m_byText, hash, {}, &std::pair<size_t, DocumentIndex>::first);
    // Without this memory, a text that repeats very often would be searched from its first repeat each time.
    size_t first = m_repeatsTaken.value(hash);
    while (first < equal.size() && m_taken[equal[first].second])
        m_repeatsTaken[hash] = ++first;
    for (size_t i = first; i < equal.size(); ++i) {
        const Stored stored = load(equal[i].second);
        if (!m_taken[stored.index] && stored.text == *record.text &&
            (record.name.empty() || stored.name.empty() || record.looseName)) {
            m_taken[stored.index] = true;
            return stored.index;
        }
    }
    return std::nullopt;
}

DocumentIndex DocumentMatcher::add(const Record& record)
{
    const DocumentIndex index = m_count++;
    // One random id per import, ending in the index, is as unique as one per document and far cheaper.
    qToBigEndian(index, m_uid.data() + m_uid.size() - sizeof index);
    m_db.run("INSERT INTO documents (key, uid, name, numeric_name, split, group_name, text, extra) "
             "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
             rowKey(m_dataset, index), m_uid, record.name, record.numericName, record.split, record.group, *record.text,
             record.extra);
    if (!record.name.empty())
        remember(record.name, index);
    return index;
}

void DocumentMatcher::remember(std::string_view name, DocumentIndex index)
{
    // Names with the same hash take the following keys.
    for (auto key = quint32(hashOf(name));; ++key) {
        const qsizetype before = m_byName.size();
        if (DocumentIndex& place = m_byName[key]; m_byName.size() > before) {
            place = index;
            return;
        }
    }
}

} // namespace spanbench::store
