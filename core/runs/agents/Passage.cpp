#include "core/runs/agents/Passage.h"

#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Runs.h"
#include "core/text/Boundaries.h"

namespace spanbench {

Passage::Passage(const std::vector<Document>& documents)
{
    QStringList texts;
    for (const Document& document : documents) {
        const int start = m_records.empty() ? 0 : m_records.back().end + 1;
        m_records.push_back({start, start + document.text.length()});
        texts << document.text.string();
    }
    m_text = Text(texts.join(u'\n'));
}

std::vector<Chunk> Passage::chunks(int length, int context) const
{
    const Boundaries sentences(m_text, Granularity::Sentence);
    const Boundaries words(m_text, Granularity::Word);
    const Boundaries characters(m_text, Granularity::Character);
    const int slack = length / 4;
    const auto cutNear = [&](int start) {
        const int wanted = start + std::max(1, length);
        if (wanted + slack >= m_text.length())
            return m_text.length();
        for (const Boundaries* units : {&sentences, &words}) {
            const int before = units->before(wanted + 1);
            const int after = units->after(wanted);
            if (const int nearest = wanted - before <= after - wanted ? before : after;
                std::abs(nearest - wanted) <= slack)
                return nearest;
        }
        return characters.after(wanted - 1);
    };
    std::vector<Chunk> all;
    for (int start = 0; start < m_text.length();) {
        const int end = cutNear(start);
        if (!m_text.trimmed({start, end}).isEmpty())
            all.push_back({{start, end},
                           {std::max(0, start - context), std::min(m_text.length(), end + context)},
                           !sentences.isBoundary(end)});
        start = end;
    }
    return all;
}

std::vector<Range> Passage::sentencesIn(Range range) const
{
    const Boundaries sentences(Text(m_text.slice(range)), Granularity::Sentence);
    std::vector<Range> all;
    for (int start = 0; start < range.length(); start = sentences.after(start)) {
        if (const Range sentence = m_text.trimmed({range.start + start, range.start + sentences.after(start)});
            !sentence.isEmpty())
            all.push_back(sentence);
    }
    return all;
}

std::vector<Range> passagesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents)
{
    const bool joins = store::dataset(db, dataset).ontology.structure != Structure::WholeDocument;
    std::vector<Range> passages;
    std::string group;
    for (const DocumentIndex index : documents) {
        std::string own = store::documentGroup(db, dataset, index);
        if (!joins || group.empty() || own != group || passages.back().end != index)
            passages.push_back({index, index});
        group = std::move(own);
        ++passages.back().end;
    }
    return passages;
}

} // namespace spanbench
