#include "core/formats/OntologyFile.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
#include "core/store/ServerLink.h"
#include "core/team/Packets.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Sync.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"

#include <QDir>

#include <random>

using namespace spanbench;
using namespace spanbench::test;

/// Two judges' copies and three annotators who do what they like, and a plain record of what must come of it.
class RandomTeam {
public:
    RandomTeam(const PostgresServer& server, unsigned seed) : m_server(server), m_random(seed)
    {
        sql("DROP SCHEMA IF EXISTS spanbench CASCADE; DROP SCHEMA IF EXISTS saved CASCADE");
        std::vector<Json> texts;
        texts.reserve(documentCount);
        for (int i = 0; i < documentCount; ++i)
            texts.push_back({{"doc_text", QString(2000, QChar(u'a' + i))}});
        auto judge = store::openProject(newPath(), store::OpenMode::CreateIfMissing);
        importInto(*judge, m_box.writeLines(u"texts.jsonl"_s, texts), u"gold"_s);
        store::saveOntology(*judge, 1, Ontology({u"PER"_s, u"LOC"_s, u"ORG"_s}));
        createRound(*judge, {1, u"round"_s, u"judge"_s, annotators()}, m_progress);
        publishProject(*judge, server.connection(u"judge"_s), m_progress);
        const QList<MemberAccess> members = listMemberAccess(connectionOf(u"judge"_s));
        m_copies.push_back({u"judge"_s, std::move(judge)});
        join(u"judge"_s, members.first().layer);
        for (const MemberAccess& member : members) {
            grantMemberAccess(connectionOf(u"judge"_s), member.layer, member.annotator);
            join(member.annotator, member.layer);
        }
        backUpServer();
    }

    static QStringList annotators() { return {u"a"_s, u"b"_s, u"c"_s}; }

    void takeStep()
    {
        Copy& copy = m_copies[below(m_copies.size())];
        const size_t roll = below(100);
        if (roll < 20)
            sync(copy);
        else if (roll < 27)
            sendPackets(copy);
        else if (roll < 38)
            mergeSomePacket(copy);
        else if (roll < 41)
            store::copyProject(*copy.db, copy.backup = newPath());
        else if (roll < 44)
            restore(copy);
        else if (roll < 45)
            backUpServer();
        else if (roll < 46)
            restoreServer();
        else if (!copy.isJudge() || roll < 54)
            editSpans(copy);
        else if (roll < 64)
            ruleSomewhere(copy);
        else if (roll < 72)
            undo(copy);
        else
            changeLabels(copy);
    }

    void exchangeEverything()
    {
        std::ranges::move(m_abandoned, std::back_inserter(m_copies));
        m_abandoned.clear();
        for (Copy& copy : m_copies) {
            if (!copy.isJudge())
                sendPackets(copy);
        }
        for (const auto& packet : m_packets)
            mergePacket(*m_copies.front().db, packet.second, m_progress);
        for (int pass = 0; pass < 3; ++pass)
            std::ranges::for_each(m_copies, [this](Copy& copy) { sync(copy); });
    }

    /// Empty if all copies agree, and each has every span that it should.
    QStringList faults()
    {
        QStringList found;
        Database& judge = *m_copies.front().db;
        for (const Copy& copy : m_copies) {
            const auto expectEqual = [&](const QString& ours, const QString& theirs) {
                if (ours != theirs)
                    found << u"%1 has\n%2\nfor\n%3"_s.arg(copy.role, ours, theirs);
            };
            expectEqual(ontologyText(*copy.db), ontologyText(judge));
            expectEqual(QString::number(store::waitingCount(*copy.db)), u"0"_s);
            for (const Layer& layer : store::layers(*copy.db, 1)) {
                for (DocumentIndex document = 0; document < documentCount; ++document) {
                    expectEqual(spansIn(*copy.db, layer.name, document), spansIn(judge, layer.name, document));
                    found << missingSpans(*copy.db, layer, document);
                }
            }
            for (DocumentIndex document = 0; copy.isJudge() && document < documentCount; ++document)
                expectEqual(rulingsText(*copy.db, document), rulingsText(judge, document));
        }
        return found;
    }

    qsizetype savedSpans() const { return m_saved.size(); }

private:
    static constexpr int documentCount = 3;

    struct Copy {
        QString role;
        std::unique_ptr<Database> db;
        QString backup;

        bool isJudge() const { return role == u"judge"; }
    };
    /// No two start at one place.
    struct SavedSpan {
        QString layer;
        DocumentIndex document;
        QString family;
    };

    size_t below(size_t limit) { return m_random() % limit; }
    QString newPath() { return m_box.path(QString::number(++m_files) + projectSuffix); }
    /// A label keeps the part of its name before the dash, however it is renamed.
    static QString familyOf(const QString& name) { return name.section(u'-', 0, 0).remove(u'′'); }

    Postgres& connectionOf(const QString& role)
    {
        return m_connections.try_emplace(role, m_server.connection(role), m_progress).first->second;
    }

    void sql(const std::string& script) { connectionOf(u"judge"_s).runScript(script); }

    void join(const QString& role, const QByteArray& member)
    {
        const QString path = newPath();
        joinTeam(path, m_server.connection(role), member, m_progress);
        m_copies.push_back({role, store::openProject(path)});
    }

    void sync(Copy& copy)
    {
        if (const QStringList problems = syncProject(*copy.db, connectionOf(copy.role), m_progress).problems;
            !problems.isEmpty())
            throw Error(Error::Unexpected, problems.first());
    }

    static constexpr std::array serverTables{"datasets", "documents", "rounds",   "layers",   "assignments", "copies",
                                             "comments", "rulings",   "verdicts", "removals", "receipts"};

    void backUpServer()
    {
        sql("DROP SCHEMA IF EXISTS saved CASCADE; CREATE SCHEMA saved");
        for (const char* table : serverTables)
            sql(u"CREATE TABLE saved.%1 AS TABLE spanbench.%1"_s.arg(QLatin1StringView(table)).toStdString());
    }

    void restoreServer()
    {
        sql("TRUNCATE spanbench.datasets, spanbench.receipts CASCADE");
        for (const char* table : serverTables)
            sql(u"INSERT INTO spanbench.%1 OVERRIDING SYSTEM VALUE TABLE saved.%1"_s.arg(QLatin1StringView(table))
                    .toStdString());
    }

    /// The copy that is given up turns up again at the end, with whatever it had not passed on.
    void restore(Copy& copy)
    {
        if (!copy.backup.isEmpty())
            m_abandoned.push_back(
                {copy.role, std::exchange(copy.db, store::openProject(std::exchange(copy.backup, {})))});
    }

    void sendPackets(const Copy& copy)
    {
        if (!copy.isJudge())
            return store::copyProject(*copy.db, m_packets.emplace_back(copy.role, newPath()).second);
        const QStringList paths = writePackets(*copy.db, 1, m_box.path({}), m_progress);
        for (int member = 0; member < paths.size(); ++member)
            m_packets.emplace_back(annotators()[member], paths[member]);
    }

    void mergeSomePacket(const Copy& copy)
    {
        auto fitting = m_packets;
        std::erase_if(fitting, [&](const auto& packet) { return !copy.isJudge() && packet.first != copy.role; });
        if (!fitting.empty())
            mergePacket(*copy.db, fitting[below(fitting.size())].second, m_progress);
    }

    void editSpans(const Copy& copy)
    {
        const Ontology ontology = store::dataset(*copy.db, 1).ontology;
        const Layer layer = store::findLayer(*copy.db, 1, copy.isJudge() ? u"gold"_s : copy.role).value();
        const auto document = DocumentIndex(below(documentCount));
        const Annotation current = store::annotation(*copy.db, layer.id, document);
        Change change{layer.id, document, current.state, State::Finished};
        if (!current.spans.empty() && below(5) == 0) {
            change.removed = {current.spans[below(current.spans.size())]};
            m_saved.remove(change.removed.front().start);
        } else if (!ontology.labels().isEmpty()) {
            // The latest label more often than not, since that is the one which others may lack.
            const Label& label = below(2) == 0 ? ontology.labels().last()
                                               : ontology.labels()[qsizetype(below(ontology.labels().size()))];
            m_lastStart += 2;
            change.added = {{m_lastStart, m_lastStart + 1, label.id}};
            m_saved.insert(m_lastStart, {layer.name, document, familyOf(label.name)});
        }
        store::commitEdit(*copy.db, {u"edit"_s, {change}}, {});
    }

    void ruleSomewhere(const Copy& copy)
    {
        const Round round = store::round(*copy.db, 1);
        DocumentReview review = loadReview(*copy.db, round, DocumentIndex(below(documentCount)));
        if (review.disputes.empty())
            return;
        const Dispute dispute = review.disputes[below(review.disputes.size())];
        rule(review, dispute, dispute.readings[below(dispute.readings.size())].spans);
        store::commitEdit(*copy.db, {u"rule"_s, {}, {changeOf(round, review)}}, {});
    }

    void undo(const Copy& copy)
    {
        for (const Change& change : store::undo(*copy.db).value_or(Edit()).changes) {
            for (const Span& span : change.removed)
                m_saved.remove(span.start);
        }
    }

    void changeLabels(const Copy& copy)
    {
        const QString number = QString::number(++m_files);
        changeOntology(*copy.db, [&](Ontology& ontology) {
            const size_t roll = ontology.labels().size() < 3 ? 0 : below(20);
            if (roll < 8) {
                ontology.findOrAdd(roll < 6 ? u'L' + number : u"BOTH"_s);
                return;
            }
            Label label = ontology.labels()[qsizetype(below(ontology.labels().size()))];
            const Label other = ontology.labels()[qsizetype(below(ontology.labels().size()))];
            if (roll < 14) {
                (roll < 12 ? label.name : label.definition) = familyOf(label.name) + u'-' + number;
                ontology.put(label);
            } else if (roll < 17 || other.id == label.id) {
                ontology.guidelines += u"Rule %1.\n"_s.arg(number);
            } else {
                m_mayBecome.insert(familyOf(label.name), roll < 19 ? familyOf(other.name) : QString());
                ontology.retire(label.id, roll < 19 ? other.id : noLabel);
            }
        });
    }

    /// The empty name stands for being removed.
    QStringList allowedFamilies(const QString& family) const
    {
        QStringList all{family};
        for (qsizetype i = 0; i < all.size(); ++i) {
            all << m_mayBecome.values(all[i]);
            all.removeDuplicates();
        }
        return all;
    }

    QStringList missingSpans(Database& db, const Layer& layer, DocumentIndex document) const
    {
        const Ontology ontology = store::dataset(db, 1).ontology;
        QMap<int, QString> families;
        for (const DocumentVersion& version : store::copies(db, layer.id, document)) {
            for (const Span& span : version.spans)
                families.insert(span.start,
                                familyOf(ontology.label(ontology.retired().value(span.label, span.label)).name));
        }
        QStringList missing;
        for (const auto& [start, saved] : m_saved.asKeyValueRange()) {
            const QString family = families.value(start, u"no span"_s);
            if (saved.layer == layer.name && saved.document == document &&
                !allowedFamilies(saved.family).contains(family))
                missing << u"%1 marked %2 at %3, which is now “%4”"_s.arg(layer.name, saved.family,
                                                                          QString::number(start), family);
        }
        return missing;
    }

    static QString ontologyText(Database& db)
    {
        return fromUtf8(dumpJson(ontologyToJson(store::dataset(db, 1).ontology, OntologyForm::File)));
    }

    static QString rulingsText(Database& db, DocumentIndex document)
    {
        const DocumentReview review = loadReview(db, store::round(db, 1), document);
        QString text = listOf(review.verdict(), store::dataset(db, 1).ontology) + u';';
        for (const Dispute& dispute : review.disputes)
            text += QString::number(int(review.standingOf(dispute)));
        return text;
    }

    const PostgresServer& m_server;
    Sandbox m_box;
    Progress m_progress;
    std::mt19937 m_random;
    std::map<QString, Postgres> m_connections;
    std::vector<Copy> m_copies;
    std::vector<Copy> m_abandoned;
    std::vector<std::pair<QString, QString>> m_packets; // whose, and where
    QMap<int, SavedSpan> m_saved;
    QMultiMap<QString, QString> m_mayBecome;
    int m_lastStart = 0;
    int m_files = 0;
};

class PostgresPropertyTest : public QObject {
    Q_OBJECT

private slots:
    /// SPANBENCH_TEST_SEEDS asks for more than the usual number of teams.
    void allCopiesAgreeAndNoSpanIsLost()
    {
        const PostgresServer server(RandomTeam::annotators());
        for (int seed = 1; seed <= std::max(8, qEnvironmentVariableIntValue("SPANBENCH_TEST_SEEDS")); ++seed) {
            RandomTeam team(server, unsigned(seed));
            const QString error = errorOf([&] {
                for (int step = 0; step < 250; ++step)
                    team.takeStep();
                team.exchangeEverything();
            });
            const QStringList faults = error.isEmpty() ? team.faults() : QStringList{error};
            QVERIFY2(faults.isEmpty(), qPrintable(u"Seed %1: %2"_s.arg(seed).arg(faults.value(0))));
            QVERIFY(team.savedSpans() > 20);
        }
    }
};

REGISTER_TEST(PostgresPropertyTest)
#include "PostgresPropertyTest.moc"
