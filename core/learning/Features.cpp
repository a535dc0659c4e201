#include "core/learning/Features.h"

#include <algorithm>

namespace spanbench::learning {
namespace {

/// Keeps the features of one kind apart from the others.
enum FeatureKind {
    Bias,
    WordAt,
    WordPair,
    Prefix,
    Suffix,
    Shape,
    BriefShape,
    Spaces,
    ShapesAround,
    WordAndShape,
    WordBefore,

    AnyString,
    BestString,
    LatestString,
    KnownWord,
    InLowerCase,
    LayerTag,
};

const Token& tokenOrEdge(const Tokens& tokens, int index)
{
    static const Token edge;
    return index >= 0 && index < std::ssize(tokens) ? tokens[index] : edge;
}

int inSteps(double share, int steps)
{
    return std::min(steps - 1, int(share * steps));
}

/// The three nearest of three letters or more, in no order.
void addWordsBefore(std::vector<Key>& features, const Tokens& tokens, int index)
{
    constexpr int reach = 20;
    for (int i = index - 1, count = 0; i >= std::max(0, index - reach) && count < 3; --i) {
        if (tokens[i].range.length() >= 3 && tokens[i].kind != U'd') {
            features.push_back(keyOf(WordBefore, tokens[i].word));
            ++count;
        }
    }
}

void addStringFeatures(Example& example, const Tokens& tokens, const Memory& memory, DocumentIndex document)
{
    std::vector<Memory::Match> matches = memory.matches(tokens);
    std::ranges::stable_sort(matches, std::greater(), [](const Memory::Match& match) { return match.span.length(); });
    // On repetitive text, a token can lie in hundreds of remembered strings.
    constexpr size_t mostHints = 12;
    // So that a name is suggested from its second occurrence on, before the CRF has learned to trust the memory.
    constexpr double memoryIsRight = 2;
    TokenSpans taken;
    for (const auto& [span, tally] : matches) {
        const int quarter = inSteps(tally->precision(), 4);
        const bool best = tally->precision() >= 0.5 && std::ranges::none_of(taken, [&span = span](const auto& other) {
                              return other.overlaps(span);
                          });
        if (best)
            taken.push_back(span);
        for (int i = span.first; i < span.end; ++i) {
            TokenFeatures& features = example.tokens[i];
            if (!best && features.hints.size() >= mostHints)
                continue;
            const Position position = tagIn(span, i).position;
            features.hints.push_back({keyOf(AnyString, position, quarter), span.label});
            if (best) {
                features.leanings.push_back({tagIn(span, i), float(memoryIsRight * tally->precision())});
                features.hints.push_back(
                    {keyOf(BestString, position, std::min(span.length(), 3), quarter), span.label});
            }
            if (tally->latestDocument == document)
                features.hints.push_back({keyOf(LatestString, position, tally->latest == noLabel, best),
                                          tally->latest == noLabel ? span.label : tally->latest});
        }
    }
}

void addWordFeatures(Example& example, const Tokens& tokens, const Memory& memory)
{
    constexpr int neverSeen = 4;
    for (int i = 0; i < example.size(); ++i) {
        const WordTally* tally = memory.word(tokens[i].word);
        const LabelId usual = tally ? tally->usual() : noLabel;
        const int third = !tally ? neverSeen : usual == noLabel ? 3 : inSteps(tally->precision(), 3);
        TokenFeatures& features = example.tokens[i];
        features.plain.push_back(keyOf(KnownWord, 0, usual, third));
        features.plain.push_back(keyOf(KnownWord, 1, usual, third, tokens[i].briefShape));
        if (usual != noLabel)
            features.hints.push_back({keyOf(KnownWord, 2, third, tokens[i].kind), usual});
        for (const int side : {-1, 1}) {
            if (i + side >= 0 && i + side < example.size())
                example.tokens[i + side].plain.push_back(keyOf(KnownWord, 4 + side, usual, third));
        }
        if (tokens[i].kind == U'X')
            features.plain.push_back(keyOf(InLowerCase, tally && tally->inLowerCase > 0, i == 0));
    }
}

} // namespace

Example textFeatures(const Tokens& tokens)
{
    Example example{.tokens = std::vector<TokenFeatures>(tokens.size())};
    for (int i = 0; i < example.size(); ++i) {
        const auto at = [&](int offset) -> const Token& { return tokenOrEdge(tokens, i + offset); };
        const Token& token = tokens[i];
        std::vector<Key>& features = example.tokens[i].plain;
        features.reserve(40);
        features.push_back(keyOf(Bias));
        for (int offset = -2; offset <= 2; ++offset)
            features.push_back(keyOf(WordAt, offset, at(offset).word));
        for (int offset = -2; offset < 2; ++offset)
            features.push_back(keyOf(WordPair, offset, at(offset).word, at(offset + 1).word));
        for (size_t length = 0; length < token.prefixes.size() && token.prefixes[length] != 0; ++length) {
            features.push_back(keyOf(Prefix, token.prefixes[length]));
            features.push_back(keyOf(Suffix, token.suffixes[length]));
        }
        features.push_back(keyOf(Shape, token.shape));
        features.push_back(keyOf(BriefShape, token.briefShape));
        features.push_back(keyOf(Spaces, token.spaceBefore, token.spaceAfter));
        features.push_back(keyOf(ShapesAround, 0, at(-1).briefShape, token.briefShape));
        features.push_back(keyOf(ShapesAround, 1, token.briefShape, at(1).briefShape));
        features.push_back(keyOf(ShapesAround, 2, at(-1).briefShape, token.briefShape, at(1).briefShape));
        features.push_back(keyOf(ShapesAround, 3, at(-2).briefShape, at(-1).briefShape, token.briefShape));
        features.push_back(keyOf(ShapesAround, 4, token.briefShape, at(1).briefShape, at(2).briefShape));
        for (const int side : {-1, 1}) {
            features.push_back(keyOf(WordAndShape, side, at(side).word, token.briefShape));
            features.push_back(keyOf(WordAndShape, 2 * side, at(side).briefShape, token.word));
        }
        if (token.kind != U'H')
            addWordsBefore(features, tokens, i);
    }
    return example;
}

void addMemoryFeatures(Example& example, const Tokens& tokens, const Memory& memory, DocumentIndex document)
{
    addStringFeatures(example, tokens, memory, document);
    addWordFeatures(example, tokens, memory);
}

void addLayerFeatures(Example& example, const Tokens& tokens, int layer, const TokenSpans& spans, float weight)
{
    constexpr float modelIsRight = 2;
    const TokenSpans outer = outermost(spans);
    const std::vector<Tag> tags = tagsOf(outer, tokens.size());
    const auto positionAt = [&](int i) { return i >= 0 && i < example.size() ? tags[i].position : Outside; };
    example.layers.resize(tokens.size());
    for (int i = 0; i < example.size(); ++i) {
        TokenFeatures& features = example.layers[i];
        const auto [label, position] = tags[i];
        features.leanings.push_back({tags[i], weight * modelIsRight});
        features.plain.push_back(keyOf(LayerTag, layer, 0, position, label));
        features.hints.push_back({keyOf(LayerTag, layer, 1, position), label});
        features.hints.push_back({keyOf(LayerTag, layer, 2, positionAt(i - 1), position, positionAt(i + 1)), label});
        if (label != noLabel)
            features.plain.push_back(keyOf(LayerTag, layer, 3, label));
        features.plain.push_back(keyOf(LayerTag, layer, 4, position, tokens[i].word));
        features.hints.push_back({keyOf(LayerTag, layer, 5, position, tokens[i].briefShape), label});
    }
    // A model's habits often go with the kind of thing named, which the last word tells, and with a span's length.
    for (const TokenSpan& span : outer) {
        for (int i = span.first; i < span.end; ++i) {
            example.layers[i].plain.push_back(keyOf(LayerTag, layer, 6, tokens[span.end - 1].word));
            example.layers[i].hints.push_back(
                {keyOf(LayerTag, layer, 7, tags[i].position, std::min(span.length(), 5)), span.label});
        }
    }
}

} // namespace spanbench::learning
