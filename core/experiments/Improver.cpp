#include "core/experiments/Improver.h"

#include "core/analysis/Scoreboard.h"
#include "core/base/Random.h"
#include "core/experiments/Proposals.h"
#include "core/llm/ChatClient.h"
#include "core/llm/Forwarding.h"
#include "core/llm/LocalServer.h"
#include "core/runs/PromptVersions.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/Runner.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Privacy.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

class Improver {
public:
    Improver(Database& db, DatasetId dataset, Improvement& state, const ImproverHost& host, Progress& progress)
        : m_db(db), m_dataset(dataset), m_gold(store::goldLayer(db, dataset).value_or(Layer()).id), m_state(state),
          m_host(host), m_progress(progress)
    {
    }

    RunOutcome run()
    {
        begin();
        for (;;) {
            if (RunOutcome outcome = finish(m_state.run); outcome.ending != RunEnding::Finished || m_state.isOver())
                return outcome;
            if (const QString cap = capReached(); m_progress.isPaused() || !cap.isEmpty())
                return {RunEnding::Paused, cap};
            if (!m_state.proposal) {
                const std::vector<ErrorGroup> groups = shownErrors();
                if (groups.empty()) {
                    m_state.tries = int(m_state.done.size());
                    save();
                    return {RunEnding::Finished,
                            tr("The documents that the proposer may see have no error that a rule could mend.")};
                }
                propose(groups);
                continue;
            }
            if (!loadRun(m_db, m_state.check))
                createCheck();
            if (RunOutcome outcome = finish(m_state.check); outcome.ending != RunEnding::Finished)
                return outcome;
            judge();
        }
    }

private:
    void save()
    {
        saveImprovement(m_db, m_dataset, m_state);
        m_host.stepped(m_state);
    }

    /// With only the documents that have gold and are not test documents.
    RunPlan planWith(const QStringList& rules) const
    {
        RunSettings settings = m_state.settings;
        settings.prompt.rules = rules;
        settings.mayHoldOutExamples = true;
        settings.repeats = 1;
        RunPlan plan = m_host.plan(settings);
        std::erase_if(plan.documents, [&](DocumentIndex index) {
            return store::listedState(m_db, m_gold, index) != State::Finished ||
                   store::documentHead(m_db, m_dataset, index).split == testSplit;
        });
        return plan;
    }

    void begin()
    {
        const RunPlan plan = planWith(m_state.settings.prompt.rules);
        // Documents with the same text stay together, or the proposer would have seen what checks it.
        std::map<QString, std::vector<DocumentIndex>> byText;
        for (const DocumentIndex index : plan.documents)
            byText[store::document(m_db, m_dataset, index).text.string().simplified()].push_back(index);
        if (byText.size() < 2)
            throw Error(
                Error::BadInput,
                tr("Improving a prompt takes at least two documents that have gold and are not test documents."));
        std::vector<std::vector<DocumentIndex>> texts;
        texts.reserve(byText.size());
        for (auto& entry : byText)
            texts.push_back(std::move(entry.second));
        seededShuffle(texts, plan.settings.seed);
        for (size_t i = 0; i < texts.size(); ++i)
            std::ranges::copy(texts[i], std::back_inserter(i % 2 == 0 ? m_unseen : m_shown));
        std::ranges::sort(m_unseen);
        std::ranges::sort(m_shown);

        // Since a pause, the user may have removed the run, or changed the splits or the examples' gold.
        const PromptVersion version = versionOf(m_db, m_dataset, plan.settings);
        m_state.settings = version.appliedTo(m_state.settings);
        const LayerId same = findSameRun(m_db, plan).value_or(0);
        const LayerId run = same != 0 ? same : createRun(m_db, plan, nameOfRun(version));
        if (std::exchange(m_state.run, run) != run && loadRun(m_db, m_state.check))
            store::removeLayer(m_db, std::exchange(m_state.check, 0));
        save();
    }

    QString nameOfRun(const PromptVersion& version) const
    {
        return store::freeLayerName(m_db, m_dataset, version.nameOfRun(m_state.settings.split));
    }

    QString capReached() const
    {
        const RunSettings& caps = m_state.settings;
        const bool reached = (caps.tokenCap > 0 && m_state.tokens >= caps.tokenCap) ||
                             (caps.costCap > 0 && m_state.cost >= caps.costCap);
        return reached ? tr("Its budget is spent. Raise the cap to go on.") : QString();
    }

    /// Within what is left of the budget.
    RunOutcome finish(LayerId layer)
    {
        const Run run = loadRun(m_db, layer).value();
        if (run.ending == RunEnding::Finished)
            return {};
        if (const QString cap = capReached(); !cap.isEmpty())
            return {RunEnding::Paused, cap};
        const RunSettings& whole = m_state.settings;
        const TokenUsage before = runTotals(m_db, layer).usage;
        RunSettings capped = run.plan.settings;
        capped.tokenCap = whole.tokenCap == 0 ? 0 : before.total() + whole.tokenCap - m_state.tokens;
        capped.costCap = whole.costCap == 0 ? 0 : whole.model.costOf(before) + whole.costCap - m_state.cost;
        updateRunSettings(m_db, layer, capped);

        RunOptions options{.key = m_host.key};
        options.progressed = [&](std::optional<DocumentIndex>, int done, int total) {
            m_host.say(tr("%1: %2 of %3").arg(run.layer.name, grouped(done), grouped(total)));
        };
        const Run ended = executeRun(m_db, layer, options, m_progress);
        updateRunSettings(m_db, layer, run.plan.settings);
        const TokenUsage after = runTotals(m_db, layer).usage;
        m_state.tokens += after.total() - before.total();
        m_state.cost += whole.model.costOf(after) - whole.model.costOf(before);
        save();
        return {ended.ending, ended.ending == RunEnding::Paused ? capReached() : ended.message};
    }

    std::vector<ErrorGroup> shownErrors() const
    {
        ErrorGrouper grouper(store::dataset(m_db, m_dataset).ontology);
        AnalysisResult places;
        walkScored(m_db, {m_gold, m_state.run}, places, m_progress, [&](const ScoredDocument& scored) {
            if (std::ranges::binary_search(m_shown, scored.document.index))
                grouper.add(scored);
        });
        std::vector<ErrorGroup> groups = grouper.ranked();
        std::erase_if(groups, std::mem_fn(&ErrorGroup::unanswered));
        return groups;
    }

    ChatReply askTeacher(const Prompt& prompt) const
    {
        const ModelSettings& teacher = m_state.teacher;
        std::optional<LocalServer> local;
        if (teacher.isLocalFile())
            local.emplace(teacher, 1, m_progress);
        else if (store::isPrivate(m_db))
            requireThisMachine(teacher, m_host.teacherKey, m_progress);
        HttpClient http;
        return ChatClient(local ? local->settings() : teacher, local ? local->key() : m_host.teacherKey)
            .complete(http, prompt, m_progress);
    }

    void propose(const std::vector<ErrorGroup>& groups)
    {
        m_host.say(tr("Asking %1 for rules…").arg(m_state.teacher.model));
        const ChatReply reply = askTeacher(proposalPrompt(m_db, m_dataset, m_state, groups));
        if (reply.outcome >= Outcome::Unanswered)
            throw Error(Error::External, tr("The proposer gave no answer. %1").arg(reply.error));
        m_state.tokens += reply.usage().total();
        m_state.cost += m_state.teacher.costOf(reply.usage());
        const auto rules = attempt([&] { return proposedRules(reply); });
        const auto wasChecked = [&](const Improvement::Try& each) {
            return each.failure.isEmpty() && each.rules == *rules;
        };
        if (!rules)
            m_state.done.push_back({.failure = tr("No rules came. %1").arg(rules.error())});
        else if (*rules == m_state.settings.prompt.rules || std::ranges::any_of(m_state.done, wasChecked))
            m_state.done.push_back({.rules = *rules, .failure = tr("The proposer gave rules that have been tried.")});
        else
            m_state.proposal = *rules;
        save();
    }

    void createCheck()
    {
        RunPlan plan = planWith(m_state.proposal.value());
        plan.documents = m_unseen;
        const QString name = store::freeLayerName(m_db, m_dataset, tr("proposal %1").arg(m_state.done.size() + 1));
        m_state.check = createRun(m_db, plan, name, Versioning::None);
        save();
    }

    std::optional<double> unseenF1(LayerId run) const
    {
        const Scoreboard board = Scoreboard::compute(m_db, m_gold, run, m_progress);
        Tally sum;
        for (const DocumentIndex index : m_unseen)
            sum.add(board.document(index).total());
        return sum.exact().f1();
    }

    void judge()
    {
        Improvement::Try made{m_state.proposal.value(), unseenF1(m_state.run), unseenF1(m_state.check)};
        Transaction transaction(m_db);
        if (made.after.value_or(1) > made.before.value_or(1))
            made.keptAs = keep(made.rules);
        else
            store::removeLayer(m_db, m_state.check);
        m_state.check = 0;
        m_state.proposal.reset();
        m_state.done.push_back(made);
        saveImprovement(m_db, m_dataset, m_state);
        transaction.commit();
        m_host.stepped(m_state);
    }

    /// The check becomes an ordinary run of the new version, which goes on with the other half.
    QString keep(const QStringList& rules)
    {
        m_state.settings.prompt.rules = rules;
        const PromptVersion version = versionOf(m_db, m_dataset, m_state.settings);
        m_state.settings = version.appliedTo(m_state.settings);
        m_state.run = m_state.check;
        Layer layer = store::layer(m_db, m_state.run);
        layer.name = nameOfRun(version);
        store::updateLayer(m_db, layer);
        store::saveRunPrompt(m_db, layer.id, version.id);
        for (const DocumentIndex index : m_shown)
            store::putAnnotation(m_db, layer.id, index, {});
        setRunEnding(m_db, layer.id, RunEnding::Paused);
        return version.title();
    }

    Database& m_db;
    DatasetId m_dataset;
    LayerId m_gold;
    Improvement& m_state;
    const ImproverHost& m_host;
    Progress& m_progress;
    std::vector<DocumentIndex> m_shown;
    std::vector<DocumentIndex> m_unseen;
};

} // namespace

RunOutcome improvePrompt(Database& db, DatasetId dataset, Improvement& improvement, const ImproverHost& host,
                         Progress& progress)
{
    if (!methodOf(improvement.settings).asksModel())
        throw Error(Error::BadInput, tr("A baseline has no prompt to improve."));
    if (improvement.settings.split == testSplit)
        throw Error(Error::Refused,
                    tr("A prompt is not improved on the test split, which would then test nothing. Use dev."));
    store::refuseForbiddenHost(db, remoteHostOf(improvement.settings));
    store::refuseForbiddenHost(db, remoteHostOf({.model = improvement.teacher}));
    return Improver(db, dataset, improvement, host, progress).run();
}

} // namespace spanbench
