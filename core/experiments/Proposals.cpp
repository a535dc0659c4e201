#include "core/experiments/Proposals.h"

#include "core/runs/matching/LooseJson.h"
#include "core/runs/matching/TaggedReply.h"
#include "core/runs/method/Templates.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/text/Snippet.h"

namespace spanbench {

// These words go into a prompt, so they are not translated.

namespace {

QString listOfRules(const QStringList& rules)
{
    return rules.isEmpty() ? u"(none)"_s : "- "_L1 + rules.join(u"\n- "_s);
}

QString quotedSpans(const SpanList& spans, const Text& text, const Ontology& ontology)
{
    constexpr qsizetype most = 4;
    QStringList parts;
    for (const Span& span : spans)
        parts << uR"("%1" as %2)"_s.arg(excerpt(text.slice(span.range()), 120), ontology.label(span.label).name);
    return parts.isEmpty() ? u"nothing"_s : parts.mid(0, most).join(u" and "_s);
}

QString quotedError(const ErrorCase& error, const Text& text, const Ontology& ontology)
{
    constexpr int reach = 40;
    return uR"(- In "%1" it marked %2. Right is %3.)"_s.arg(
        excerpt(text.slice(surroundings(text, error.place.range, reach)), 300),
        quotedSpans(error.predicted, text, ontology), quotedSpans(error.reference, text, ontology));
}

} // namespace

Prompt proposalPrompt(Database& db, DatasetId dataset, const Improvement& improvement,
                      const std::vector<ErrorGroup>& groups)
{
    constexpr size_t mostGroups = 6;
    constexpr size_t mostQuoted = 3;
    constexpr qsizetype mostRejected = 2;
    const PromptParts& prompt = improvement.settings.prompt;
    const Ontology ontology = prompt.worded(store::dataset(db, dataset).ontology);
    QStringList lines{"Task: "_L1 + ontology.task, u"\nLabels:"_s};
    for (const Label& label : ontology.labels())
        lines << "- "_L1 + label.name + (label.definition.isEmpty() ? QString() : ": "_L1 + label.definition);
    if (!ontology.guidelines.isEmpty())
        lines << "\nGuidelines:\n"_L1 + ontology.guidelines.trimmed();
    lines << "\nRules now:\n"_L1 + listOfRules(prompt.rules);

    QStringList rejected;
    for (const Improvement::Try& each : improvement.done) {
        if (each.keptAs.isEmpty() && each.failure.isEmpty())
            rejected << "\nThis list was tried, and did not help:\n"_L1 + listOfRules(each.rules);
    }
    lines << rejected.last(std::min(rejected.size(), mostRejected));

    for (size_t i = 0; i < std::min(mostGroups, groups.size()); ++i) {
        const std::vector<ErrorCase>& errors = groups[i].errors;
        lines
            << u"\nGroup %1 (%2; mistakes: %3):"_s.arg(i + 1).arg(errorKindKey(errors.front().kind)).arg(errors.size());
        for (size_t shown = 0; shown < std::min(mostQuoted, errors.size()); ++shown) {
            const ErrorCase& error = errors[(improvement.done.size() * mostQuoted + shown) % errors.size()];
            lines << quotedError(error, store::document(db, dataset, error.place.document).text, ontology);
        }
    }
    return {
        Templates::builtIn(u"improve.txt"_s), lines.join(u'\n'),
        R"({"type":"object","properties":{"rules":{"type":"array","items":{"type":"string"}}},"required":["rules"],"additionalProperties":false})"};
}

QStringList proposedRules(const ChatReply& reply)
{
    if (const QString lack = reply.lackOfText(); !lack.isEmpty())
        throw Error(Error::External, lack);
    const QString answer = withoutThinking(reply.text, {}, Ontology());
    LooseJson found;
    forEachJson(answer.toStdString(), [&](const LooseJson& each) {
        if (member(each.value, "rules").is_array())
            found = each;
        return found.value.is_null();
    });
    if (found.cutShort)
        throw Error(Error::External, tr("The reply was cut short."));
    if (found.value.is_null())
        throw Error(Error::External,
                    tr("The reply is not the JSON that was asked for: “%1”").arg(excerpt(answer, 100)));
    PromptParts parts = PromptParts::fromJson({{"rules", found.value["rules"]}});
    for (QString& rule : parts.rules)
        rule = rule.simplified();
    parts.rules.removeAll(QString());
    parts.rules.removeDuplicates();
    parts.checkRules();
    return parts.rules;
}

} // namespace spanbench
