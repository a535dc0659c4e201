#include "tests/support/SampleCampaign.h"

#include "core/project/Annotating.h"
#include "core/project/History.h"
#include "core/project/Judging.h"
#include "core/project/LayerAddress.h"
#include "core/project/PacketExchange.h"
#include "core/store/Ontologies.h"
#include "core/store/Rounds.h"

#include <QDir>

namespace spanbench::test {

namespace {

LayerId layerInRound(const Round& round, const QString& person)
{
    if (round.placeOf(person) < 0)
        throw Error(Error::Unexpected, person + u" is not in "_s + round.name);
    return round.members[round.placeOf(person)].layer;
}

} // namespace

SampleCampaign::SampleCampaign(const Sandbox& box, int documents, int answered)
    : m_box(box), m_project(Project::openOrCreate(box.path(u"judge.spanbench"_s)))
{
    std::vector<Json> texts;
    std::vector<Json> answers;
    for (int i = 0; i < documents; ++i) {
        const QString text = u"Osk met Tave at Ildra Bay %1"_s.arg(i);
        texts.push_back({{"doc_id", u"d%1"_s.arg(i)}, {"doc_text", text}});
        if (i < answered)
            answers.push_back(record(u"d%1"_s.arg(i), text, QString::fromUtf16(rightSpans)));
    }
    importInto(db(), box.writeLines(u"texts.jsonl"_s, texts), u"gold"_s);
    Ontology labels({u"PER"_s, u"LOC"_s, u"ORG"_s});
    labels.guidelines = u"Mark names."_s;
    store::saveOntology(db(), 1, labels);
    if (answered > 0)
        importInto(db(), box.writeLines(u"expert.jsonl"_s, answers), u"expert"_s);
}

LayerId SampleCampaign::layerOf(int number, const QString& person) const
{
    return layerInRound(round(number), person);
}

Round SampleCampaign::startBatch(const std::function<void(RoundRequest&)>& change)
{
    RoundRequest request = nextBatch(m_project, 1);
    if (change)
        change(request);
    Progress progress;
    return m_project.round(createRound(m_project, request, progress).value);
}

QString SampleCampaign::handOver(const Handover& handover)
{
    Progress progress;
    return spanbench::handOver(m_project, handover, progress).description;
}

QMap<QString, QString> SampleCampaign::packets()
{
    const QString folder = m_box.path(QString::number(++m_folders));
    QDir().mkpath(folder);
    Progress progress;
    QMap<QString, QString> byPerson;
    for (const QString& path : writePackets(m_project, m_project.rounds(1).last().id, folder, progress).value)
        byPerson[path.section(u'.', -2, -2)] = path;
    return byPerson;
}

QString SampleCampaign::merge(const QString& packet)
{
    Progress progress;
    return mergePackets(m_project, {packet}, progress).value.sentences.first();
}

void SampleCampaign::ruleOnAll(int number, const QString& reason)
{
    Ontology ontology = m_project.dataset(1).ontology;
    const SpanList right = spansOf(QString::fromUtf16(rightSpans), ontology);
    Edit edit{u"rule"_s};
    Progress progress;
    forEachReview(db(), round(number), progress, [&](DocumentReview& review) {
        for (const Dispute& dispute : review.disputes)
            rule(review, dispute, overlapping(right, dispute.extent)).reason = reason;
        if (!review.disputes.empty())
            edit.decisions.push_back(changeOf(round(number), review));
    });
    std::ignore = commitEdit(m_project, edit);
}

DocumentIndex indexOf(const Project& project, const QString& document)
{
    for (DocumentIndex index = 0; index < project.dataset(1).documentCount; ++index) {
        if (project.document(1, index).name == document)
            return index;
    }
    throw Error(Error::Unexpected, u"There is no "_s + document);
}

QStringList listOf(const Project& project, const QString& round, const QString& person)
{
    const Round own = roundNamed(project, {}, round);
    QStringList names;
    for (const Assignment& each : store::assignments(databaseOf(project), own.id, layerInRound(own, person)))
        names << project.document(1, each.document).name;
    names.sort();
    return names;
}

void annotateAs(Project& project, const QString& round, const QString& person, const QString& document,
                const QString& spans, State state)
{
    Ontology ontology = project.dataset(1).ontology;
    const LayerId layer = layerInRound(roundNamed(project, {}, round), person);
    const DocumentIndex index = indexOf(project, document);
    const Annotation current = project.annotation(layer, index);
    std::ignore = commitEdit(
        project, {u"annotate"_s, {{layer, index, current.state, state, current.spans, spansOf(spans, ontology)}}});
}

QStringList commentsAs(const Project& project, const QString& round, const QString& person, const QString& document)
{
    const Round own = roundNamed(project, {}, round);
    QStringList lines;
    for (const Comment& each :
         commentsFor(project, own, layerInRound(own, person), project.document(1, indexOf(project, document))))
        lines << each.author + u": "_s + each.text;
    return lines;
}

void commentAs(Project& project, const QString& round, const QString& person, const QString& document,
               const QString& text)
{
    const Round own = roundNamed(project, {}, round);
    std::ignore = addComment(project, own.id,
                             {indexOf(project, document),
                              {0, 3},
                              person.isEmpty() ? Comment::ofJudge : layerInRound(own, person),
                              person.isEmpty() ? own.judge : person,
                              text});
}

} // namespace spanbench::test
