#pragma once

#include "core/formats/read/InlineMarkup.h"

#include <vector>

namespace spanbench {

/// Weighs whether the tags inside a file's documents mark spans. Such tags stand in running text; those of data, of
/// layout and of standoff annotation do not.
class InlineEvidence {
public:
    /// With no `unit`, the tags stand in lines of running text.
    explicit InlineEvidence(QString unit) : m_unit(std::move(unit))
    {
        if (m_unit.isEmpty())
            m_open.push_back({.hasText = true});
    }

    void add(const MarkupPiece& piece);
    /// What the markup seems to be instead, as a sentence. Empty if it seems to mark spans.
    QString doubt() const;

private:
    struct Element {
        bool hasText = false;
        bool hasField = false;
        /// The elements within it that have met no running text around them so far.
        qint64 apart = 0;
    };

    QString m_unit;
    std::vector<Element> m_open;
    qint64 m_elements = 0;
    qint64 m_inner = 0;
    qint64 m_layout = 0;
    qint64 m_apart = 0;
    qint64 m_placed = 0;
    bool m_isPage = false;
};

} // namespace spanbench
