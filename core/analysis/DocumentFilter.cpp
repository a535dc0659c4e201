#include "core/analysis/DocumentFilter.h"

#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/model/SpanDetails.h"
#include "core/text/Boundaries.h"

#include <QRegularExpression>
#include <QStringMatcher>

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

/// The terms of a query.
QRegularExpressionMatchIterator termsOf(const QString& query)
{
    static const QRegularExpression term(
        uR"re(/(?<pattern>(?:\\.|[^\\])+?)/(?<anyCase>i)?(?!\S)|)re"
        uR"re((?:(?<key>label|error|split|is|note|attr):(?<name>(?<=attr:)[^\s="]+=(?="))?)?)re"
        uR"re((?:"(?<quoted>(?:[^"]|"")*)"?|(?<plain>\S+)|(?<=:)))re"_s);
    return term.globalMatch(query);
}

QString valueOfTerm(const QRegularExpressionMatch& term)
{
    return term.captured(u"name") + term.captured(u"quoted").replace(u"\"\""_s, u"\""_s) + term.captured(u"plain");
}

bool asksForUnsure(const QRegularExpressionMatch& term)
{
    const QString value = valueOfTerm(term);
    return term.captured(u"key") == u"is" && !value.isEmpty() && u"unsure"_s.startsWith(value, Qt::CaseInsensitive);
}

} // namespace

DocumentFilter DocumentFilter::parse(const QString& query, const Ontology& ontology)
{
    DocumentFilter filter;
    for (const QRegularExpressionMatch& match : termsOf(query)) {
        const QString key = match.captured(u"key");
        const QString value = valueOfTerm(match);
        QStringList names;
        if (match.hasCaptured(u"pattern")) {
            filter.patterns.emplace_back(match.captured(u"pattern"),
                                         match.hasCaptured(u"anyCase") ? Qt::CaseInsensitive : Qt::CaseSensitive);
        } else if (key == u"note") {
            filter.noteWords << value;
        } else if (key == u"attr") {
            filter.attributes.push_back({value.section(u'=', 0, 0), value.section(u'=', 1)});
        } else if (asksForUnsure(match)) {
            filter.attributes.push_back({u"unsure"_s, {}});
        } else if (key == u"label") {
            for (const Label& label : ontology.labels())
                names << label.name;
            filter.labels.push_back(ontology.labels()[choose(names, key, value)].id);
        } else if (key == u"error") {
            for (const ErrorKind kind : errorKinds)
                names << errorKindKey(kind);
            filter.errors.push_back(errorKinds.at(choose(names, key, value)));
        } else if (key == u"is") {
            names = {u"scored"_s, u"failed"_s, u"partial"_s, u"dropped"_s, u"left-out"_s, u"edited"_s, u"unsure"_s};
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
    return key + u':' + (plain ? value : phrase(value));
}

QString DocumentFilter::phrase(const QString& text)
{
    return u'"' + QString(text).replace(u'"', u"\"\""_s) + u'"';
}

QString DocumentFilter::withoutScoreTerms(const QString& query)
{
    QStringList kept;
    for (const QRegularExpressionMatch& match : termsOf(query)) {
        const QString key = match.captured(u"key");
        if (match.capturedLength() > 0 && key != u"error" && (key != u"is" || asksForUnsure(match)))
            kept << match.captured();
    }
    return kept.join(u' ');
}

void DocumentFilter::refuseScoreTerms() const
{
    if (!errors.empty() || !flags.empty())
        throw Error(Error::BadInput, tr("“error:” and “is:” work only in Compare, except for “is:unsure”."));
}

bool DocumentFilter::matches(const Span& span) const
{
    if (!labels.empty() && std::ranges::count(labels, span.label) == 0)
        return false;
    if (noteWords.isEmpty() && attributes.empty())
        return true;
    QString note;
    std::vector<AttributeTerm> given;
    for (const auto& [name, value] : detailsOf(span)) {
        if (name == noteName)
            note = stringOf(value);
        else
            given.push_back({name, value.is_string() ? stringOf(value) : u"true"_s});
    }
    const auto allows = [](const QString& asked, const QString& found) {
        return asked.isEmpty() || asked.compare(found, Qt::CaseInsensitive) == 0;
    };
    const auto isInNote = [&](const QString& word) {
        return !note.isEmpty() && note.contains(word, Qt::CaseInsensitive);
    };
    const auto isGiven = [&](const AttributeTerm& asked) {
        return std::ranges::any_of(given, [&](const AttributeTerm& each) {
            return allows(asked.name, each.name) && allows(asked.value, each.value);
        });
    };
    return std::ranges::all_of(noteWords, isInNote) && std::ranges::all_of(attributes, isGiven);
}

bool DocumentFilter::passes(const SpanList& spans) const
{
    const auto occurs = [&](LabelId label) {
        return std::ranges::any_of(
            spans, [&](const Span& span) { return (label == noLabel || span.label == label) && matches(span); });
    };
    return labels.empty() ? !asksOfSpans() || occurs(noLabel) : std::ranges::all_of(labels, occurs);
}

std::vector<Range> DocumentFilter::hitsIn(const Text& text, const SpanList& spans) const
{
    auto hits = attempt([&] { return findHits(text, spans); });
    return hits ? std::move(*hits) : std::vector<Range>();
}

std::vector<Range> DocumentFilter::findHits(const Text& text, const SpanList& spans, bool wholeWords) const
{
    std::vector<Range> hits;
    for (const QString& word : words) {
        const QStringMatcher matcher(QStringView(word), Qt::CaseInsensitive);
        for (qsizetype at = 0; (at = matcher.indexIn(text.string(), at)) >= 0;) {
            const Range hit{text.fromUtf16({int(at)}), text.fromUtf16({int(at + word.size())})};
            const bool counts = !wholeWords || !(splitsWord(text, hit.start) || splitsWord(text, hit.end));
            if (counts)
                hits.push_back(hit);
            at += counts ? word.size() : 1;
        }
    }
    for (const Pattern& pattern : patterns)
        std::ranges::copy(pattern.matchesIn(text), std::back_inserter(hits));
    if (asksOfSpans()) {
        for (const Span& span : spans) {
            if (matches(span))
                hits.push_back(span.range());
        }
    }
    const auto edges = [](Range range) { return std::pair(range.start, range.end); };
    if (!std::ranges::is_sorted(hits, {}, edges))
        std::ranges::sort(hits, {}, edges);
    hits.erase(std::unique(hits.begin(), hits.end()), hits.end());
    return hits;
}

} // namespace spanbench
