#include "ui/workspaces/adjudicate/Choices.h"

#include "core/base/Random.h"

#include <algorithm>

namespace spanbench::ui {

namespace {

Choice choiceOf(SpanList spans, MemberSet voters, const Round& round, const ChoiceOptions& options)
{
    return {{},
            std::move(spans),
            options.hideNames ? QString() : round.namesOf(voters).join(u", "_s),
            voters == 0 ? QString() : spanbench::tr("%Ln vote(s)", nullptr, std::popcount(voters))};
}

std::vector<Choice> readingsOf(const DocumentReview& review, const Dispute& dispute, const Round& round,
                               const ChoiceOptions& options)
{
    std::vector<Choice> choices;
    MemberSet silent = 0;
    for (const Reading& reading : dispute.readings) {
        if (reading.spans.empty())
            silent = reading.voters;
        else
            choices.push_back(choiceOf(reading.spans, reading.voters, round, options));
    }
    if (options.shuffle)
        seededShuffle(choices, (quint64(review.document.index) << 32) | quint64(dispute.extent.start));
    for (int i = 0; i < std::min(9, int(choices.size())); ++i)
        choices[i].key = QString::number(i + 1);
    choices.push_back(choiceOf({}, silent, round, options));
    choices.back().key = u"0"_s;
    return choices;
}

} // namespace

std::vector<Choice> choicesFor(const DocumentReview& review, const ReviewItem& item, const Round& round,
                               const ChoiceOptions& options)
{
    if (item.type == ReviewItem::Unanimous) {
        const Span span{item.extent.start, item.extent.end, item.label};
        const bool stands = contains(review.verdict(), span);
        Choice keep = choiceOf({span}, review.voters, round, options);
        keep.key = u"1"_s;
        keep.ruled = stands;
        return {keep, {.key = u"0"_s, .ruled = !stands}};
    }
    const Dispute* dispute = item.type == ReviewItem::Dispute ? review.disputeAt(item.extent) : nullptr;
    if (!dispute)
        return {};
    std::vector<Choice> choices = readingsOf(review, *dispute, round, options);
    const auto choiceWith = [&](const SpanList& spans, const QString& key, const QString& who) -> Choice& {
        const auto found = std::ranges::find(choices, spans, &Choice::spans);
        return found != choices.end() ? *found : choices.emplace_back(Choice{key, spans, who});
    };
    if (const Ruling* ruling = review.rulingAt(dispute->extent))
        choiceWith(ruling->spans, u"E"_s, tr("your own")).ruled = true;
    if (options.opinion) {
        Choice& choice = choiceWith(review.readingOf(*options.opinion, *dispute), u"A"_s, options.run);
        choice.note = choice.key == u"A"      ? tr("the run's opinion, no vote")
                      : choice.note.isEmpty() ? tr("the run agrees")
                                              : tr("%1 · the run agrees").arg(choice.note);
    }
    return choices;
}

} // namespace spanbench::ui
