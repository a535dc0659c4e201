#include "core/learning/Reasons.h"

#include "core/learning/Sentences.h"

#include <algorithm>

namespace spanbench::learning {

QString whatLayersSay(const Passage& passage, const Span& span, const Ontology& ontology)
{
    QStringList agreeing;
    QString dissent;
    for (const auto& [name, spans] : passage.readings) {
        if (spans && contains(*spans, span))
            agreeing << u"“%1”"_s.arg(name);
        else if (const SpanList near = spans ? spansNear(*spans, span.range()) : SpanList();
                 !near.empty() && dissent.isEmpty()) {
            const Span& other = near.front();
            const QString label = ontology.label(other.label).name;
            dissent = other.range() == span.range()
                          ? tr("“%1” says %2 instead.").arg(name, label)
                          : tr("“%1” has “%2” as %3.").arg(name, excerpt(passage.text.slice(other.range()), 40), label);
        }
    }
    if (agreeing.isEmpty())
        return dissent;
    return (agreeing.size() == 1 ? tr("%1 says %2.") : tr("%1 say %2."))
        .arg(agreeing.join(u", "_s), ontology.label(span.label).name);
}

QString whatMemorySays(const StringTally& tally, LabelId label, bool guessed, const Ontology& ontology)
{
    const auto times = [](int count) { return tr("%Ln time(s)", nullptr, count); };
    const QString name = ontology.label(label).name;
    const int count = tally.countOf(label);
    if (count > 0) {
        const int otherwise = tally.labelled() - count;
        return joinedSentences(
            {tally.left == 0
                 ? tr("You labelled it %1 %2.").arg(name, times(count))
                 : tr("You labelled it %1 %2, and left it %3.").arg(name, times(count), grouped(tally.left)),
             otherwise == 0 ? QString() : tr("You gave it another label %1.").arg(times(otherwise))});
    }
    const LabelId usual = tally.usual();
    const QString past = usual != noLabel
                             ? tr("You labelled it %1 %2.").arg(ontology.label(usual).name, times(tally.countOf(usual)))
                         : tally.left > 0       ? tr("You left it %1.").arg(times(tally.left))
                         : tally.leftInside > 0 ? tr("You have met it only inside longer spans.")
                                                : tr("You have not met it before.");
    return joinedSentences({past, guessed ? tr("Its form and surroundings look like %1.").arg(name) : QString()});
}

bool anyLayerHas(const Passage& passage, const Span& span)
{
    return std::ranges::any_of(passage.readings,
                               [&](const Reading& reading) { return reading.spans && contains(*reading.spans, span); });
}

QString joinedSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace spanbench::learning
