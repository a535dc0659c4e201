#include "core/runs/agents/Pipeline.h"

#include "core/runs/agents/AgentPrompts.h"
#include "core/runs/agents/Consolidate.h"
#include "core/runs/agents/Correct.h"
#include "core/runs/agents/Extract.h"
#include "core/runs/agents/Verify.h"

#include <algorithm>

namespace spanbench {

namespace {

void appendFindings(Findings& all, Findings part)
{
    std::ranges::move(part.entities, std::back_inserter(all.entities));
    std::ranges::move(part.notes, std::back_inserter(all.notes));
    std::ranges::move(part.dropped, std::back_inserter(all.dropped));
    std::ranges::move(part.unread, std::back_inserter(all.unread));
}

class Pipeline {
public:
    Pipeline(const Passage& passage, const RunPlan& plan, const Ontology& ontology, const PipelineHost& host)
        : m_passage(passage), m_text(passage.text()), m_plan(plan), m_settings(AgentSettings::of(plan.settings)),
          m_ontology(ontology), m_host(host), m_chunks(chunksFor(passage, m_settings, ontology))
    {
    }

    std::vector<Annotation> run()
    {
        extract();
        m_host.reached(Stage::Extract, annotationsOf(m_findings, m_passage));
        consolidate(m_findings, m_text, m_chunks, m_ontology);
        m_host.reached(Stage::Consolidate, annotationsOf(m_findings, m_passage));
        verify();
        m_host.reached(Stage::Verify, annotationsOf(m_findings, m_passage, true));
        int round = 0;
        while (round < m_settings.rounds && !flagged().empty()) {
            correct(++round);
            verify();
        }
        for (Entity* entity : flagged()) {
            const QString note =
                tr("%1 is still flagged after %2.")
                    .arg(describeEntity(entity->span, m_text, m_ontology), tr("%Ln round(s)", nullptr, round));
            entity->tell(Stage::Verify, note);
            m_findings.notes.push_back({entity->span.range(), note});
        }
        return annotationsOf(m_findings, m_passage);
    }

private:
    using Batch = std::span<Entity* const>;

    template <class Wanted>
    std::vector<Entity*> select(Wanted wanted)
    {
        std::vector<Entity*> found;
        for (Entity& entity : m_findings.entities) {
            if (wanted(entity))
                found.push_back(&entity);
        }
        return found;
    }

    std::vector<Entity*> flagged()
    {
        return select([](const Entity& entity) { return !entity.flags.empty(); });
    }

    /// The results are added in order, whichever reply comes first.
    void inParallel(int count, const std::function<Findings(int)>& work)
    {
        std::vector<Findings> parts(count);
        m_host.threads.forEach(count, [&](int i) { parts[i] = work(i); });
        for (Findings& part : parts)
            appendFindings(m_findings, std::move(part));
    }

    void extract()
    {
        inParallel(int(m_chunks.size()), [this](int chunk) {
            const auto read = [&](const ChatReply& reply) {
                return readExtraction(reply, m_passage, m_chunks, chunk, m_settings, m_ontology);
            };
            return read(m_host.ask(Stage::Extract, extractionPrompt(m_plan, m_ontology, m_passage, m_chunks[chunk]),
                                   [&](const ChatReply& stored) { return read(stored).notes.empty(); }));
        });
    }

    /// A batch without a usable answer stays as it is, and is not asked about again.
    void review(Stage stage, const std::vector<Entity*>& entities, const std::function<Prompt(Batch)>& promptFor,
                const std::function<Findings(const Json&, Batch)>& apply)
    {
        const size_t size = stage == Stage::Verify ? 20 : 8;
        const auto read = [&](const ChatReply& reply) {
            return attempt([&] {
                return stage == Stage::Verify ? wholeAnswer(reply, {"detailed_findings"}, m_ontology)
                                              : wholeAnswer(reply, {"corrections", "rebuttals"}, m_ontology);
            });
        };
        inParallel(int((entities.size() + size - 1) / size), [&](int i) {
            const Batch batch = Batch(entities).subspan(i * size, std::min(size, entities.size() - i * size));
            const auto answer =
                read(m_host.ask(stage, promptFor(batch), [&](const ChatReply& stored) { return bool(read(stored)); }));
            if (answer)
                return apply(*answer, batch);
            const QString note = (stage == Stage::Verify ? tr("Verification failed, so the spans so far are kept. %1")
                                                         : tr("Correction failed, so the spans so far are kept. %1"))
                                     .arg(answer.error());
            Findings failed;
            for (Entity* entity : batch) {
                entity->tell(stage, note);
                entity->checked = entity->upheld = true;
                entity->flags.clear();
                failed.notes.push_back({entity->span.range(), note, true});
            }
            return failed;
        });
    }

    void verify()
    {
        checkInCode(m_findings, m_passage, m_declined, m_ontology);
        std::erase_if(m_findings.entities, [this](const Entity& entity) {
            return !m_passage.isWanted(entity.span.range()) || (entity.candidate && !m_settings.checksUnmarked);
        });
        review(
            Stage::Verify, select([](const Entity& entity) { return !entity.checked; }),
            [this](Batch batch) { return verificationPrompt(m_plan, m_ontology, m_text, batch); }, applyVerification);
    }

    void correct(int round)
    {
        review(
            Stage::Correct, flagged(),
            [&](Batch batch) { return correctionPrompt(m_plan, m_ontology, m_text, batch, round); },
            [this](const Json& answer, Batch batch) {
                return applyCorrection(answer, batch, m_plan, m_text, m_ontology);
            });
        std::erase_if(m_findings.entities, [this](const Entity& entity) {
            const bool gone = entity.span.label == noLabel || (entity.candidate && entity.flags.empty());
            if (gone)
                m_declined.push_back({entity.span.start, entity.span.end});
            // A candidate that got no answer is found again by the next check.
            return gone || entity.candidate;
        });
        normalize(m_declined);
        settleOverlaps(m_findings, Stage::Correct, m_text, m_ontology);
    }

    const Passage& m_passage;
    const Text& m_text;
    const RunPlan& m_plan;
    const AgentSettings m_settings;
    const Ontology& m_ontology;
    const PipelineHost& m_host;
    std::vector<Chunk> m_chunks;
    Findings m_findings;
    SpanList m_declined;
};

} // namespace

std::vector<Annotation> runPipeline(const Passage& passage, const RunPlan& plan, const Ontology& ontology,
                                    const PipelineHost& host)
{
    return Pipeline(passage, plan, ontology, host).run();
}

std::vector<Chunk> chunksFor(const Passage& passage, const AgentSettings& settings, const Ontology& ontology)
{
    return passage.chunks(ontology.structure == Structure::WholeDocument ? passage.text().length() : settings.chunk,
                          settings.context);
}

} // namespace spanbench
