#include "core/runs/method/Passage.h"

#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Runs.h"
#include "core/text/Boundaries.h"

namespace spanbench {

Passage::Passage(const std::vector<Document>& documents, const std::vector<DocumentIndex>& wanted)
{
    QStringList texts;
    for (const Document& document : documents) {
        const int start = m_records.empty() ? 0 : m_records.back().end + 1;
        m_records.push_back({start, start + document.text.length()});
        if (wanted.empty() || std::ranges::binary_search(wanted, document.index))
            m_wanted.push_back(m_records.back());
        texts << document.text.string();
    }
    m_text = Text(texts.join(u'\n'));
}

bool Passage::isWanted(Range range) const
{
    const auto record = std::ranges::upper_bound(m_wanted, range.start, {}, &Range::end);
    return record != m_wanted.end() && record->start < range.end;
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
        if (!m_text.trimmed({start, end}).isEmpty() && isWanted({start, end}))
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

std::vector<Range> passagesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents, int reach)
{
    const Dataset whole = store::dataset(db, dataset);
    // The last neighbour that is taken in, going one way from a document.
    const auto farthest = [&](DocumentIndex from, int step, DocumentIndex limit) {
        if (from == limit)
            return from;
        const Document own = store::documentHead(db, dataset, from);
        for (int characters = 0; characters < reach && from != limit; from += step) {
            const Document next = store::document(db, dataset, from + step);
            if (next.group != own.group || next.split != own.split ||
                store::absenceOf(db, dataset, next.index) != Absence::None)
                break;
            characters += next.text.length() + 1;
        }
        return from;
    };
    std::vector<Range> passages;
    std::string group;
    for (size_t i = 0; i < documents.size(); ++i) {
        const DocumentIndex index = documents[i];
        std::string own = whole.ontology.structure == Structure::WholeDocument
                              ? std::string()
                              : store::documentGroup(db, dataset, index);
        Range passage{index, index + 1};
        if (!own.empty())
            passage = {farthest(index, -1, passages.empty() ? 0 : passages.back().end),
                       farthest(index, 1, (i + 1 < documents.size() ? documents[i + 1] : whole.documentCount) - 1) + 1};
        if (!own.empty() && own == group && passages.back().end == passage.start)
            passages.back().end = passage.end;
        else
            passages.push_back(passage);
        group = std::move(own);
    }
    return passages;
}

} // namespace spanbench
