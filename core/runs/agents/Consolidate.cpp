#include "core/runs/agents/Consolidate.h"

#include <algorithm>

namespace spanbench {

namespace {

void absorbEntity(Entity& kept, const Entity& other, const QString& note)
{
    kept.span.start = std::min(kept.span.start, other.span.start);
    kept.span.end = std::max(kept.span.end, other.span.end);
    kept.span.confidence = std::max(kept.span.confidence, other.span.confidence);
    kept.story.insert(kept.story.end(), other.story.begin(), other.story.end());
    kept.tell(Stage::Consolidate, note);
}

/// Each side of a cut may have seen a part, or more than its own.
void mendAtCut(std::vector<Entity>& entities, int chunk, int cut, const Text& text)
{
    const auto isBlank = [&](Range range) { return range.isEmpty() || text.trimmed(range).isEmpty(); };
    for (Entity& left : entities) {
        if (left.chunk > chunk || left.span.start >= cut || !isBlank({left.span.end, cut}))
            continue;
        const auto right = std::ranges::find_if(entities, [&](const Entity& each) {
            return each.chunk == chunk + 1 && each.span.label == left.span.label && each.span.end > cut &&
                   isBlank({cut, each.span.start});
        });
        if (right == entities.end() || right->span == left.span)
            continue;
        absorbEntity(left, *right, tr("Mended across the edge of chunks %1 and %2.").arg(chunk + 1).arg(chunk + 2));
        right->span.label = noLabel;
    }
    std::erase_if(entities, [](const Entity& entity) { return entity.span.label == noLabel; });
}

} // namespace

bool conflicts(const Span& a, const Span& b, Structure structure)
{
    const bool nests = (a.start <= b.start && b.end <= a.end) || (b.start <= a.start && a.end <= b.end);
    return a.range().overlaps(b.range()) && (structure == Structure::Flat || !nests || a == b);
}

QString describeEntity(const Span& span, const Text& text, const Ontology& ontology)
{
    return u"“%1” (%2)"_s.arg(excerpt(text.slice(span.range())), ontology.label(span.label).name);
}

void settleOverlaps(Findings& findings, Stage stage, const Text& text, const Ontology& ontology)
{
    std::vector<Entity>& entities = findings.entities;
    std::ranges::stable_sort(entities, std::greater(), [](const Entity& each) {
        return std::pair(each.span.range().length(), each.span.confidence);
    });
    const int longest = entities.empty() ? 0 : entities.front().span.range().length();
    std::multimap<int, Entity> kept;
    for (Entity& entity : entities) {
        const auto last = kept.lower_bound(entity.span.end);
        const auto rival = std::find_if(kept.lower_bound(entity.span.start - longest), last, [&](const auto& other) {
            return conflicts(entity.span, other.second.span, ontology.structure);
        });
        if (rival == last) {
            kept.emplace(entity.span.start, std::move(entity));
        } else if (rival->second.span == entity.span) {
            rival->second.tell(stage, tr("Chunk %1 gave it too.").arg(entity.chunk + 1));
        } else {
            const QString note = tr("%1 gave way to %2.")
                                     .arg(describeEntity(entity.span, text, ontology),
                                          describeEntity(rival->second.span, text, ontology));
            rival->second.tell(stage, note);
            findings.notes.push_back({entity.span.range(), note});
        }
    }
    entities.clear();
    for (auto& entry : kept)
        entities.push_back(std::move(entry.second));
}

void consolidate(Findings& findings, const Text& text, const std::vector<Chunk>& chunks, const Ontology& ontology)
{
    for (int chunk = 0; chunk + 1 < std::ssize(chunks); ++chunk) {
        if (chunks[chunk].cutsSentence)
            mendAtCut(findings.entities, chunk, chunks[chunk].own.end, text);
    }
    settleOverlaps(findings, Stage::Consolidate, text, ontology);
}

} // namespace spanbench
