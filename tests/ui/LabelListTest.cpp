#include "core/analysis/LabelRanking.h"
#include "core/formats/OntologyFile.h"
#include "tests/ui/WindowDriver.h"
#include "ui/shared/editing/EditingPane.h"
#include "ui/spanview/LabelPicker.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

using namespace spanbench;
using namespace spanbench::test;

class LabelListTest : public QObject {
    Q_OBJECT

    WindowDriver& open(const std::vector<Json>& records, const QString& ontology = {})
    {
        QStringList files{m_box->writeLines(u"gold.jsonl"_s, records)};
        if (!ontology.isEmpty())
            files << ontology;
        m_user.emplace(files).waitForDocument(u"d0"_s);
        return *m_user;
    }

    QString finer() { return m_box->write(u"finer.json"_s, readBytes(builtInOntologyPath(u"finer-139"_s))); }

    void select(DocumentIndex document, Range range)
    {
        m_user->find<ui::EditingPane>()->editor().selectText({document, range});
    }

    /// Each count includes the L that opens the list and the Enter that confirms.
    struct KeyCounts {
        int labels = 0;
        int best = 0;
        int byInitials = 0;
        int onTop = 0;
    };

    /// Tries the starts of the name's words and of its initials in the list, and then types the way with the fewest
    /// keys.
    void giveWithFewestKeys(const QString& name, KeyCounts& counts)
    {
        m_user->press("L");
        auto* query = m_user->find<QLineEdit>("labelQuery");
        const auto* list = m_user->find<QListWidget>("labelList");
        const auto rowAfter = [&](const QString& typed) {
            query->setText(typed);
            return list->row(list->findItems(name, Qt::MatchExactly).at(0));
        };
        QStringList starts = wordsOfName(name);
        QString initials;
        for (const QString& word : std::as_const(starts))
            initials += word.front();
        starts << initials;
        starts.removeIf([](const QString& word) { return word.front().isDigit(); });

        QString best;
        int downs = rowAfter({});
        counts.onTop += downs < 3;
        // Someone who knows no trick types initials until the label is among the first three.
        int typedInitials = 0;
        int row = downs;
        while (row >= 3 && typedInitials < initials.size())
            row = rowAfter(initials.left(++typedInitials).toLower());
        counts.byInitials += typedInitials + row + 2;

        QSet<QString> tried;
        for (int length = 1; length < best.size() + downs; ++length) {
            for (const QString& start : std::as_const(starts)) {
                const QString typed = start.left(length).toLower();
                if (length >= best.size() + downs || tried.contains(typed))
                    continue;
                tried << typed;
                if (row = rowAfter(typed); typed.size() + row < best.size() + downs)
                    std::tie(best, downs) = std::pair(typed, row);
            }
        }
        query->clear();
        m_user->type(best);
        for (int i = 0; i < downs; ++i)
            m_user->press("Down");
        m_user->press("Return");
        QVERIFY2(m_user->text("status").endsWith(u" as "_s + name), qPrintable(name + m_user->text("status")));
        counts.best += int(best.size()) + downs + 2;
        ++counts.labels;
    }

    static void checkAverage(const KeyCounts& counts)
    {
        const double labels = counts.labels;
        qInfo("%d labels: %.2f keys at best, %.2f by initials, %.1f%% among the first three", counts.labels,
              counts.best / labels, counts.byInitials / labels, 100 * counts.onTop / labels);
        QVERIFY(counts.best <= 5 * counts.labels);
    }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void likelyAndRecentLabelsComeBeforeTheGroups()
    {
        const QString ontology = m_box->write(u"o.json"_s, R"({"labels": [
            {"name": "A", "group": "First"}, {"name": "B", "group": "Second"}, {"name": "C", "group": "First"},
            {"name": "Fee", "definition": "What a ship pays"}, {"name": "Wage", "definition": "What is earned"},
            "PER", "Rare"]})");
        WindowDriver& user =
            open({record(u"d0"_s, u"So the fee and wage go to Osk"_s), record(u"d1"_s, u"Osk left"_s, u"PER 0 3"_s)},
                 ontology);
        user.press("Home 2 Ctrl+Z End L");
        QCOMPARE(user.rows("labelList").join(u' '), u"PER Wage Fee Rare A C B"_s);
        user.press("Esc Home 2 End L");
        QCOMPARE(user.rows("labelList").join(u' '), u"PER Wage Fee B Rare A C"_s);
        user.type(u"ship"_s);
        QCOMPARE(user.rows("labelList"), QStringList{u"Fee"_s});
        user.press("Return Ctrl+2");
        VERIFY_CONTAINS(user.text("status"), u"label “Osk” as Fee");
        VERIFY_CONTAINS(user.text("guide").simplified(), u"7 Rare FIRST 1 A 3 C SECOND 2 B");
    }

    void aTypoAddsNoLabel()
    {
        WindowDriver& user = open({record(u"d0"_s, u"Osk met Tave"_s, u"PER 0 3"_s)});
        user.press("End L");
        user.type(u"PRE"_s);
        user.press("Return Down Return");
        QCOMPARE(user.text("labelDescription"), u"No label matches."_s);
        QCOMPARE(user.text("newLabel"), u"New label “PRE” (Ctrl+Enter)"_s);
        user.press("Esc Ctrl+1");
        QCOMPARE(user.rows("labels").size(), 1);

        user.press("Ctrl+3 End L");
        user.type(u"PE"_s);
        user.click("newLabel");
        QVERIFY(user.text("status").endsWith(u"label “Tave” as PE"));
    }

    void anOntologyFileTakesNoNewLabel()
    {
        WindowDriver& user = open({record(u"d0"_s, u"Osk"_s)}, m_box->write(u"o.json"_s, R"({"labels": ["PER"]})"));
        user.press("End L");
        user.type(u"PRE"_s);
        user.press("Ctrl+Return");
        QCOMPARE(user.text("newLabel"), QString());
        user.press("Esc Ctrl+1");
        QCOMPARE(user.rows("labels").size(), 1);
    }

    void itKeepsClearOfTheSentence()
    {
        const QString sentence = u"The loan of 40 "_s + u"and so on "_s.repeated(8) + u"is due.\n"_s;
        const int length = int(sentence.size());
        WindowDriver& user = open({record(u"d0"_s, sentence.repeated(8))}, finer());
        for (const int start : {0, 2 * length, 7 * length}) {
            user.view().ensureVisible({start + length - 2, start + length - 1});
            select(0, {start + 12, start + 14});
            user.press("L");
            const QRect list = user.find<ui::LabelPicker>()->geometry();
            const int top = user.view().viewport()->mapToGlobal(user.at(start)).y();
            const int bottom = user.view().viewport()->mapToGlobal(user.at(start + length - 2)).y();
            QVERIFY(top < bottom);
            QVERIFY(list.top() > bottom + 8 || list.bottom() < top - 8);
            QVERIFY(user.window().screen()->availableGeometry().contains(list));
            user.press("Esc");
        }
    }

    void eachFinerLabelTakesFewKeys()
    {
        const QString path = finer();
        WindowDriver& user = open({record(u"d0"_s, u"40"_s)}, path);
        KeyCounts counts;
        const Ontology ontology = readOntologyFile(path);
        for (const Label& label : ontology.labels()) {
            user.press("End");
            giveWithFewestKeys(label.name, counts);
            user.press("Ctrl+Z");
        }
        QCOMPARE(counts.labels, 139);
        checkAverage(counts);
    }

    void realFinerSentencesTakeFewKeys()
    {
        REQUIRE_TEST_DATA();
        static const QRegularExpression question(uR"re(What is best tag for entity "(.+?)" in sentence: "(.*)\?")re"_s);
        std::vector<Json> records;
        QList<Range> places;
        QStringList names;
        for (const Json& line :
             readLines(realData(u"../corpora/finer-139/finer_test_subset_006_seed42.first100.jsonl"_s))) {
            names += stringOf(line.at("target")).split(u',');
            for (const QRegularExpressionMatch& match : question.globalMatch(stringOf(line.at("context")))) {
                const Text text(match.captured(2));
                const int start = int((u' ' + text.string() + u' ').indexOf(u' ' + match.captured(1) + u' '));
                QVERIFY2(start >= 0, qPrintable(match.captured()));
                places.append({text.fromUtf16({start}), text.fromUtf16({start + int(match.capturedLength(1))})});
                records.push_back(record(u"d%1"_s.arg(records.size()), text.string()));
            }
        }
        QCOMPARE(places.size(), names.size());
        WindowDriver& user = open(records, finer());
        KeyCounts counts;
        for (int index = 0; index < places.size(); ++index) {
            user.waitForDocument(u"d%1"_s.arg(index));
            select(index, places[index]);
            giveWithFewestKeys(names[index], counts);
            user.press("J");
        }
        QCOMPARE(counts.labels, 400);
        checkAverage(counts);
    }
};

REGISTER_TEST(LabelListTest)
#include "LabelListTest.moc"
