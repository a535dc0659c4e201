#pragma once

#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "tests/support/Fixtures.h"

namespace spanbench::test {

/// A judge's project with no round yet. Document n is "dN", and reads "Osk met Tave at Ildra Bay N".
class SampleCampaign {
public:
    static constexpr auto rightSpans = u"PER 0 3, PER 8 12, LOC 16 25";

    /// The layer "expert" has the right spans for the first `answered` of them.
    explicit SampleCampaign(const Sandbox& box, int documents = 12, int answered = 0);

    Project& project() { return m_project; }
    Database& db() const { return databaseOf(m_project); }
    Round round(int number) const { return m_project.rounds(1).at(number - 1); }
    LayerId layerOf(int number, const QString& person) const;

    /// The next batch, as `change` leaves it.
    Round startBatch(const std::function<void(RoundRequest&)>& change = {});
    /// What it says that it did.
    QString handOver(const Handover& handover);
    /// By person.
    QMap<QString, QString> packets();
    /// The sentence about it.
    QString merge(const QString& packet);
    /// Every open dispute of that round, for the right spans.
    void ruleOnAll(int number, const QString& reason = {});

private:
    const Sandbox& m_box;
    Project m_project;
    int m_folders = 0;
};

/// The ids of the documents on that person's list in a round, in any project.
QStringList listOf(const Project& project, const QString& round, const QString& person);
/// Gives that person's document these spans, as an edit.
void annotateAs(Project& project, const QString& round, const QString& person, const QString& document,
                const QString& spans, State state = State::Finished);
/// Each as "author: text".
QStringList commentsAs(const Project& project, const QString& round, const QString& person, const QString& document);
/// As the judge, if `person` is empty. It is on the first word.
void commentAs(Project& project, const QString& round, const QString& person, const QString& document,
               const QString& text);
DocumentIndex indexOf(const Project& project, const QString& document);

} // namespace spanbench::test
