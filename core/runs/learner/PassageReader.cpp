#include "core/runs/learner/PassageReader.h"

#include "core/base/Progress.h"
#include "core/base/Random.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

PassageReader::PassageReader(Database& db, DatasetId dataset, const QList<LayerId>& layers) : m_dataset(dataset)
{
    for (const LayerId id : layers) {
        const auto layer = attempt([&] { return store::layer(db, id); });
        m_layers << (layer && layer->dataset == dataset && !layer->inRound ? std::optional(*layer) : std::nullopt);
    }
}

learning::Passage PassageReader::read(Database& db, DocumentIndex document) const
{
    return {document, store::document(db, m_dataset, document).text, readings(db, document)};
}

std::vector<learning::Reading> PassageReader::readings(Database& db, DocumentIndex document) const
{
    std::vector<learning::Reading> all;
    for (const std::optional<Layer>& layer : m_layers) {
        Annotation annotation = layer ? store::annotation(db, layer->id, document) : Annotation();
        if (annotation.state == State::Untouched || annotation.state == State::Failed)
            all.emplace_back();
        else
            all.push_back({layer->name, predictedSpans(std::move(annotation), *layer)});
    }
    return all;
}

TrainedLearner trainLearner(Database& db, const PassageReader& reader, LayerId gold,
                            std::vector<DocumentIndex> documents, Structure structure, Progress& progress)
{
    // Past these, one more document changes too little to be worth a thorough lesson.
    constexpr int mostThorough = 500;
    seededShuffle(documents, 1);
    std::map<DocumentIndex, learning::Passage> sample;
    qint64 length = 0;
    for (size_t i = 0; i < documents.size() && length < mostTrainingText; ++i) {
        progress.throwIfCancelled();
        length += (sample[documents[i]] = reader.read(db, documents[i])).text.length() + 1;
    }

    TrainedLearner trained{learning::makeLearner(structure)};
    for (const auto& [index, passage] : sample) {
        const SpanList spans = store::annotation(db, gold, index).spans;
        const auto effort =
            ++trained.documentCount > mostThorough ? learning::Effort::Quick : learning::Effort::Thorough;
        for (int start = 0; start < passage.text.length(); start += learning::longestLesson) {
            progress.throwIfCancelled();
            trained.suggester->learn(passage, {start, std::min(passage.text.length(), start + learning::longestLesson)},
                                     spans, effort);
        }
    }
    while (trained.suggester->rehearse())
        progress.throwIfCancelled();
    return trained;
}

} // namespace spanbench
