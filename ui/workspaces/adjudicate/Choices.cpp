#include "ui/workspaces/adjudicate/Choices.h"

#include "core/base/Random.h"
#include "core/base/Strings.h"
#include "core/review/Values.h"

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

/// What `voters` say of the spans, besides the detail that is being chosen.
QStringList detailLines(const DocumentReview& review, const SpanList& spans, MemberSet voters, const Round& round,
                        const ChoiceOptions& options, const std::optional<QString>& besides = {})
{
    QStringList lines;
    for (const Span& span : spans) {
        QMap<QString, MemberSet> given;
        for (int member = 0; member < round.size(); ++member) {
            SpanDetails details = voters & memberBit(member) ? detailsBy(review, member, span) : SpanDetails();
            if (besides)
                details.erase(*besides);
            if (!details.empty())
                given[describeDetails(details)] |= memberBit(member);
        }
        const QString place =
            spans.size() > 1 ? u"“%1” · "_s.arg(excerpt(review.document.text.slice(span.range()), 20)) : QString();
        for (const auto& [said, members] : given.asKeyValueRange()) {
            const QString who = options.hideNames ? spanbench::tr("%Ln vote(s)", nullptr, std::popcount(members))
                                                  : round.namesOf(members).join(u", "_s);
            lines << u"%1%2: %3"_s.arg(place, who, said);
        }
    }
    return lines;
}

std::vector<Choice> valueChoices(const DocumentReview& review, const ReviewItem& item, const Round& round,
                                 const ChoiceOptions& options)
{
    const Span span{item.extent.start, item.extent.end, item.label};
    const std::vector<SpanValue> all = valuesOf(review);
    const auto subject =
        std::ranges::find_if(all, [&](const SpanValue& each) { return each.span == span && each.name == item.detail; });
    if (subject == all.end())
        return {};
    std::vector<Choice> choices;
    const auto offer = [&](const QString& key, const Json& value, MemberSet voters) {
        Choice& choice = choices.emplace_back(choiceOf({span}, voters, round, options));
        choice.key = key;
        choice.value = value;
        choice.ruled = subject->ruled && *subject->ruled == value;
        choice.valueText = value.is_null() ? tr("Without “%1”").arg(detailTitle(item.detail))
                                           : describeDetails(SpanDetails{{item.detail, value}});
        choice.details = detailLines(review, {span}, voters, round, options, item.detail);
    };
    std::vector<ValueVote> votes = subject->votes;
    if (options.shuffle)
        seededShuffle(votes, (quint64(review.document.index) << 32) | quint64(span.start));
    MemberSet silent = 0;
    for (const ValueVote& vote : votes) {
        if (vote.value.is_null())
            silent = vote.voters;
        else
            offer(choices.size() < 9 ? QString::number(choices.size() + 1) : QString(), vote.value, vote.voters);
    }
    offer(u"0"_s, {}, silent);
    if (subject->ruled && std::ranges::none_of(choices, &Choice::ruled)) {
        offer(u"E"_s, *subject->ruled, 0);
        choices.back().who = tr("your own");
    }
    return choices;
}

std::vector<Choice> readingsOf(const DocumentReview& review, const Dispute& dispute, const Round& round,
                               const ChoiceOptions& options)
{
    std::vector<Choice> choices;
    MemberSet silent = 0;
    for (const Reading& reading : dispute.readings) {
        if (reading.spans.empty()) {
            silent = reading.voters;
            continue;
        }
        choices.push_back(choiceOf(reading.spans, reading.voters, round, options));
        choices.back().details = detailLines(review, reading.spans, reading.voters, round, options);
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
    if (item.type == ReviewItem::Value)
        return valueChoices(review, item, round, options);
    if (item.type == ReviewItem::Unanimous) {
        const Span span{item.extent.start, item.extent.end, item.label};
        const bool stands = contains(review.verdict(), span);
        Choice keep = choiceOf({span}, review.voters, round, options);
        keep.key = u"1"_s;
        keep.ruled = stands;
        keep.details = detailLines(review, {span}, review.voters, round, options);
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
        choiceWith(ruling->spans, u"E"_s,
                   ruling->by == DecidedBy::Judge ? tr("your own") : tr("parts of several readings"))
            .ruled = true;
    if (options.opinion) {
        Choice& choice = choiceWith(review.readingOf(*options.opinion, *dispute), u"A"_s, options.opinionOf);
        const QString agrees = tr("%1 agrees").arg(options.opinionOf);
        choice.note = choice.key == u"A"      ? tr("an opinion, no vote")
                      : choice.note.isEmpty() ? agrees
                                              : choice.note + u" · "_s + agrees;
    }
    if (options.suggestion) {
        const size_t count = choices.size();
        choiceWith(*options.suggestion, {}, tr("parts of several readings")).inHand = true;
        // One that has no number goes on top, where it is seen.
        std::ranges::rotate(choices, choices.begin() + std::ptrdiff_t(count));
    }
    return choices;
}

} // namespace spanbench::ui
