#include "tests/support/SampleRound.h"

#include "core/model/Edit.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/team/Packets.h"
#include "tests/support/Fixtures.h"

#include <QDir>

namespace spanbench::test {

SampleRound::SampleRound(const Sandbox& box, Structure structure)
    : m_box(box), m_db(store::openProject(box.path(u"judge.spanbench"_s), store::OpenMode::CreateIfMissing))
{
    const QString texts =
        box.writeLines(u"texts.jsonl"_s, {{{"doc_id", "a"}, {"doc_text", "Osk met Tave at Ildra Bay"}},
                                          {{"doc_id", "b"}, {"doc_text", "Tave left"}}});
    const DatasetId dataset = importInto(*m_db, texts, u"texts"_s).dataset;
    Ontology labels({u"PER"_s, u"LOC"_s, u"ORG"_s});
    labels.structure = structure;
    store::replaceOntology(*m_db, dataset, labels);
    Progress progress;
    m_round = createRound(*m_db, {dataset, u"round"_s, u"judge"_s, {u"A"_s, u"B"_s, u"C"_s}}, progress);
}

ReviewBoard SampleRound::board() const
{
    Progress progress;
    return ReviewBoard::compute(*m_db, m_round, progress);
}

QStringList SampleRound::packets()
{
    const QString folder = m_box.path(QString::number(++m_folders));
    QDir().mkpath(folder);
    Progress progress;
    return writePackets(*m_db, m_round, folder, progress);
}

MergeReport SampleRound::merge(const QString& packet)
{
    Progress progress;
    return mergePacket(*m_db, packet, progress);
}

void SampleRound::decide(DocumentIndex document, const std::function<void(DocumentReview&)>& work)
{
    DocumentReview next = review(document);
    work(next);
    store::commitEdit(*m_db, {u"rule"_s, {}, {changeOf(round(), next)}}, {});
}

void SampleRound::changeOntology(const std::function<void(Ontology&)>& work)
{
    Ontology after = ontology();
    work(after);
    store::commitEdit(*m_db, {.ontology = OntologyChange{round().dataset, ontology(), after}}, {});
}

void annotate(Database& db, int member, DocumentIndex document, const QString& spans, State state)
{
    Dataset dataset = store::datasets(db).first();
    const LayerId layer = store::rounds(db, dataset.id).first().members[member].layer;
    const Annotation current = store::annotation(db, layer, document);
    store::commitEdit(
        db, {u"annotate"_s, {{layer, document, current.state, state, current.spans, spansOf(spans, dataset.ontology)}}},
        {});
}

void annotate(const QString& packet, DocumentIndex document, const QString& spans, State state)
{
    annotate(*store::openProject(packet), 0, document, spans, state);
}

} // namespace spanbench::test
