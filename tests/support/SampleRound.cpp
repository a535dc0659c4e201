#include "tests/support/SampleRound.h"

#include "core/model/Edit.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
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
    store::saveOntology(*m_db, dataset, labels);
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
    test::changeOntology(*m_db, work);
}

void changeOntology(Database& db, const std::function<void(Ontology&)>& work)
{
    const Dataset dataset = store::datasets(db).first();
    Ontology after = dataset.ontology;
    work(after);
    store::commitEdit(db, {.ontology = OntologyChange{dataset.id, dataset.ontology, after}}, {});
}

void changeLabel(Database& db, const QString& name, const std::function<void(Label&)>& work)
{
    changeOntology(db, [&](Ontology& ontology) {
        Label label = ontology.label(ontology.find(name).value());
        work(label);
        ontology.put(label);
    });
}

void addLabel(Database& db, const QString& name)
{
    changeOntology(db, [&](Ontology& ontology) { ontology.findOrAdd(name); });
}

QString labelNames(Database& db)
{
    QStringList names;
    const Ontology ontology = store::datasets(db).first().ontology;
    for (const Label& label : ontology.labels())
        names << label.name;
    return names.join(u' ');
}

QString spansIn(Database& db, const QString& layer, DocumentIndex document)
{
    const Dataset dataset = store::datasets(db).first();
    return listOf(store::annotation(db, store::findLayer(db, dataset.id, layer).value().id, document).spans,
                  dataset.ontology);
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

void giveDetails(Database& db, int member, int span, const SpanDetails& details)
{
    const LayerId layer = store::rounds(db, store::datasets(db).first().id).first().members[member].layer;
    const Annotation current = store::annotation(db, layer, 0);
    Change change{layer, 0, current.state, current.state, {current.spans.at(span)}, {current.spans.at(span)}};
    changeDetails(change.added[0], details);
    store::commitEdit(db, {u"note"_s, {change}}, {});
}

QString detailsIn(const SpanList& spans)
{
    QStringList parts;
    for (const Span& span : spans)
        parts << describeDetails(span);
    return parts.join(u'|');
}

void annotate(const QString& packet, DocumentIndex document, const QString& spans, State state)
{
    annotate(*store::openProject(packet), 0, document, spans, state);
}

} // namespace spanbench::test
