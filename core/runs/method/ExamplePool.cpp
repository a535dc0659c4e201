#include "core/runs/method/ExamplePool.h"

#include "core/base/Json.h"
#include "core/runs/method/Templates.h"
#include "core/text/Words.h"

#include <cmath>
#include <numeric>

namespace spanbench {

namespace {

/// Each stem once, and each pair of neighbours, which for Chinese is what stands for a word.
QStringList termsOf(const QString& text)
{
    QStringList terms = plainWords(text);
    const qsizetype count = terms.size();
    std::ranges::transform(terms, terms.begin(), stemOf);
    for (qsizetype i = 1; i < count; ++i)
        terms << terms[i - 1] + u' ' + terms[i];
    terms.sort();
    terms.removeDuplicates();
    return terms;
}

} // namespace

ExamplePool::ExamplePool(QStringList parts, QString pattern, std::vector<Entry> entries, int similar)
    : m_parts(std::move(parts)), m_pattern(std::move(pattern)), m_entries(std::move(entries)), m_similar(similar)
{
}

ExamplePool::ExamplePool(std::string_view stored)
{
    const Json json = parseJson(stored);
    readMember(json, "pattern", m_pattern);
    readMember(json, "similar", m_similar);
    for (const Json& part : member(json, "parts"))
        m_parts << stringOf(part);
    for (const Json& entry : member(json, "entries"))
        m_entries.push_back(
            {stringOf(member(entry, "text")), stringOf(member(entry, "tagged")), member(entry, "always") == true});
}

std::string ExamplePool::stored() const
{
    Json json = {{"pattern", m_pattern}, {"similar", m_similar}};
    for (const QString& part : m_parts)
        json["parts"].push_back(part);
    for (const Entry& entry : m_entries)
        json["entries"].push_back({{"text", entry.text}, {"tagged", entry.tagged}, {"always", entry.always}});
    return dumpJson(json);
}

QString ExamplePool::systemPromptFor(const QString& text) const
{
    const QString own = text.simplified();
    std::vector<const Entry*> shown;
    // The most similar stands last, next to the document.
    for (const size_t i : m_similar > 0 ? byLikeness(text) : std::vector<size_t>()) {
        if (std::ssize(shown) < m_similar && !m_entries[i].always && m_entries[i].text.simplified() != own)
            shown.insert(shown.begin(), &m_entries[i]);
    }
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry) {
        if (entry->always && entry->text.simplified() != own)
            shown.insert(shown.begin(), &*entry);
    }
    QStringList texts;
    for (const Entry* entry : shown)
        texts << fillTemplate(
            m_pattern,
            {{u"number"_s, QString::number(texts.size() + 1)}, {u"text"_s, entry->text}, {u"tagged"_s, entry->tagged}});
    return m_parts.join(texts.join(u"\n\n"_s)).trimmed();
}

void ExamplePool::buildIndex() const
{
    for (const Entry& entry : m_entries) {
        for (const QString& term : termsOf(entry.text))
            ++m_entriesWithTerm[term];
    }
    for (size_t i = 0; i < m_entries.size(); ++i) {
        const QStringList terms = termsOf(m_entries[i].text);
        double squares = 0;
        for (const QString& term : terms)
            squares += weightOf(term) * weightOf(term);
        for (const QString& term : terms)
            m_postings[term].emplace_back(i, weightOf(term) / std::sqrt(squares));
    }
}

double ExamplePool::weightOf(const QString& term) const
{
    return std::log(1 + double(m_entries.size()) / m_entriesWithTerm.value(term, 1));
}

std::vector<size_t> ExamplePool::byLikeness(const QString& text) const
{
    std::call_once(m_indexed, [this] { buildIndex(); });
    std::vector<double> likeness(m_entries.size());
    for (const QString& term : termsOf(text)) {
        const auto found = m_postings.constFind(term);
        if (found == m_postings.constEnd())
            continue;
        const double weight = weightOf(term);
        for (const auto& [entry, theirs] : *found)
            likeness[entry] += weight * theirs;
    }
    std::vector<size_t> order(m_entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return likeness[i]; });
    return order;
}

} // namespace spanbench
