#pragma once

#include "core/model/SpanDetails.h"
#include "core/review/ReviewBoard.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"
#include "core/team/PacketContents.h"

#include <memory>

namespace spanbench::test {

class Sandbox;

/// A judge's project with a round for A, B and C on two documents, "Osk met Tave at Ildra Bay" and "Tave left".
class SampleRound {
public:
    explicit SampleRound(const Sandbox& box, Structure structure = Structure::Nested);

    Database& db() const { return *m_db; }
    Round round() const { return store::round(*m_db, m_round); }
    Ontology ontology() const { return store::dataset(*m_db, round().dataset).ontology; }
    DocumentReview review(DocumentIndex document = 0) const { return loadReview(*m_db, round(), document); }
    ReviewBoard board() const;
    /// One for each member, in a folder of their own each time.
    QStringList packets();
    MergeReport merge(const QString& packet);
    void decide(DocumentIndex document, const std::function<void(DocumentReview&)>& work);
    void changeOntology(const std::function<void(Ontology&)>& work);

private:
    const Sandbox& m_box;
    std::unique_ptr<Database> m_db;
    RoundId m_round = 0;
    int m_folders = 0;
};

/// In the project's first dataset, as an edit.
void changeOntology(Database& db, const std::function<void(Ontology&)>& work);
void changeLabel(Database& db, const QString& name, const std::function<void(Label&)>& work);
void addLabel(Database& db, const QString& name);
/// Such as "PER LOC ORG".
QString labelNames(Database& db);
/// Such as "PER 0 3, LOC 16 21".
QString spansIn(Database& db, const QString& layer, DocumentIndex document);

/// Gives a member of the project's first round these spans, as an edit.
void annotate(Database& db, int member, DocumentIndex document, const QString& spans, State state = State::Finished);
/// The same in a packet.
void annotate(const QString& packet, DocumentIndex document, const QString& spans, State state = State::Finished);
/// Sets details of a member's span in the first document, as an edit. `span` is its place in their list.
void giveDetails(Database& db, int member, int span, const SpanDetails& details);
/// Each span's, with "|" between them.
QString detailsIn(const SpanList& spans);

} // namespace spanbench::test
