#pragma once

#include <QHash>
#include <QStringList>

#include <mutex>
#include <vector>

namespace spanbench {

/// Makes a system prompt for each document, with the pinned examples and those that are most like it. A document is
/// never shown as its own example. It is stored with the run, so that later edits of gold change no request. Any thread
/// may use it.
class ExamplePool {
public:
    struct Entry {
        QString text;
        QString tagged;
        /// It is shown to every other document.
        bool always = false;
    };

    /// The examples go between the `parts` of the prompt, each filled into `pattern`. `similar` is how many of the
    /// other entries are shown.
    ExamplePool(QStringList parts, QString pattern, std::vector<Entry> entries, int similar);
    explicit ExamplePool(std::string_view stored);

    std::string stored() const;
    QString systemPromptFor(const QString& text) const;

private:
    void buildIndex() const;
    double weightOf(const QString& term) const;
    /// By the cosine of their words' TF-IDF weights, the most similar first.
    std::vector<size_t> byLikeness(const QString& text) const;

    QStringList m_parts;
    QString m_pattern;
    std::vector<Entry> m_entries;
    int m_similar = 0;

    // Most runs are loaded only to be listed, so these are made at first use.
    mutable std::once_flag m_indexed;
    mutable QHash<QString, int> m_entriesWithTerm;
    mutable QHash<QString, std::vector<std::pair<size_t, double>>> m_postings;
};

} // namespace spanbench
