#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"

#include <QComboBox>
#include <QTableView>

using namespace spanbench;
using namespace spanbench::test;

class SpanTableTest : public QObject {
    Q_OBJECT

    /// The labels have the keys 1 (LOC) and 2 (PER).
    WindowDriver& open()
    {
        const auto layer = [&](const QString& name, const QString& first, const QString& second) {
            return m_box->writeLines(
                name, {record(u"a"_s, u"Osk met old Tave"_s, first), record(u"b"_s, u"Osk saw Osk"_s, second)});
        };
        m_user.emplace(QStringList{layer(u"gold.jsonl"_s, u"PER 0 3, PER 8 16"_s, u"LOC 0 3"_s),
                                   layer(u"model.jsonl"_s, u"PER 0 3"_s, u"PER 8 11"_s),
                                   m_box->writeLines(u"ontology.json"_s, {{{"labels", {"LOC", "PER"}}}})});
        WindowDriver::waitFor([&] { return m_user->text("exactF1").contains(u'.') && m_user->view().document() >= 0; },
                              "the score and a document");
        m_user->waitForDialogs();
        return *m_user;
    }

    /// Each line's string and label.
    static QString lines(WindowDriver& user)
    {
        QStringList all;
        for (const QString& line : user.rows("spanTable"))
            all << (line.section(u'|', 1, 1) + u' ' + line.section(u'|', 3, 3)).trimmed();
        return all.join(u", "_s);
    }

    static void search(WindowDriver& user, const QString& query)
    {
        user.press("Ctrl+F Del");
        user.type(query);
        user.press("Return");
    }

    QString gold()
    {
        m_user->waitForDialogs();
        const std::vector<Json> records = m_user->exportTo(m_box->path(u"out.jsonl"_s));
        return listOf(records.at(0)) + u'/' + listOf(records.at(1));
    }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void splitsALabelByKeyboard()
    {
        WindowDriver& user = open();
        user.press("Ctrl+7");
        QTRY_COMPARE(lines(user), u"▾ Osk ≠ PER 1 · LOC 1, LOC, PER, old Tave PER"_s);
        user.press("Left Space");
        QCOMPARE(lines(user), u"▸ Osk ≠ PER 1 · LOC 1, old Tave PER"_s);
        VERIFY_CONTAINS(user.text("spanSummary"), u"2 ticked");
        user.press("N");
        user.fill("newLabelName", u"GOD"_s);
        user.press("Return");
        QTRY_COMPARE(lines(user), u"▸ Osk GOD, old Tave PER"_s);
        QCOMPARE(gold(), u"GOD 0 3, PER 8 16/GOD 0 3"_s);
        user.press("Ctrl+Z");
        QTRY_COMPARE(lines(user), u"▸ Osk ≠ PER 1 · LOC 1, old Tave PER"_s);
        // With no tick, a key acts on the current line.
        user.press("Shift+Down ]");
        QTRY_COMPARE(lines(user), u"▸ Osk ≠ PER 1 · LOC 1, Tave PER"_s);
        user.press("Del");
        QTRY_COMPARE(lines(user), u"▸ Osk ≠ PER 1 · LOC 1"_s);
    }

    void labelsWhatIsLabelledHereAndNotThere()
    {
        WindowDriver& user = open();
        user.press("Ctrl+7 O");
        QTRY_COMPARE(lines(user), u"▾ Osk ≠ PER 1 · LOC 1 · no span 1, no span, LOC, PER"_s);
        user.press("Ctrl+A 2");
        TRY_SHOWS(user, "spanSummary", u"No string here");
        QCOMPARE(gold(), u"PER 0 3, PER 8 16/PER 0 3, PER 8 11"_s);
    }

    void takesOverTheSearchAndLeadsBack()
    {
        WindowDriver& user = open();
        search(user, u"/s.w/ is:scored"_s);
        user.press("Ctrl+7");
        QTRY_COMPARE(user.rows("spanTable"), QStringList{u"|saw|Osk [saw] Osk|no span||b"_s});
        user.press("L");
        user.type(u"lo"_s);
        user.press("Return");
        QTRY_COMPARE(lines(user), u"saw LOC"_s);
        user.press("Return Del");
        QCOMPARE(gold(), u"PER 0 3, PER 8 16/LOC 0 3"_s);
        user.press("Ctrl+7");
        search(user, u"/(/"_s);
        TRY_SHOWS(user, "spanSummary", u"is wrong at character 1");
        search(user, u"label:PER"_s);
        user.choose("spanLayer", u"model"_s);
        QTRY_COMPARE(lines(user), u"▾ Osk PER, PER, PER"_s);
        user.press("1");
        VERIFY_CONTAINS(user.text("spanHints"), u"model's layer");
        user.press("Esc");
        QVERIFY(user.find("exactF1"));
    }

    void takesTheMouse()
    {
        WindowDriver& user = open();
        user.press("Ctrl+7");
        TRY_SHOWS(user, "spanSummary", u"3 place");
        auto* table = user.find<QTableView>("spanTable");
        const auto at = [&](int line, int column) {
            return table->visualRect(table->model()->index(line, column)).center();
        };
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, at(1, 0));
        QCOMPARE(table->model()->index(0, 0).data(Qt::CheckStateRole).toInt(), Qt::PartiallyChecked);
        user.click("span.remove");
        QTRY_COMPARE(lines(user), u"Osk PER, old Tave PER"_s);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, at(1, 2));
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, at(1, 2));
        user.press("1");
        QVERIFY(!table->isVisible());
        QCOMPARE(gold(), u"PER 0 3, LOC 8 16/"_s);
    }

    void anAnnotatorHasTheirOwnLayer()
    {
        SampleRound sample(*m_box);
        annotate(sample.db(), 0, 1, u"PER 0 4"_s);
        annotate(sample.db(), 1, 0, u"LOC 16 25"_s);
        WindowDriver user({sample.packets().at(0)});
        TRY_SHOWS(user, "progress", u"1 of 2");
        search(user, u"label:PER"_s);
        QTRY_COMPARE(user.rows("assignments").size(), 1);
        user.press("Ctrl+7");
        QTRY_COMPARE(lines(user), u"Tave PER"_s);
        QCOMPARE(user.find<QComboBox>("spanLayer")->count(), 1);
        search(user, u"Bay"_s);
        QTRY_COMPARE(user.rows("spanTable"), QStringList{u"|Bay|Osk met Tave at Ildra [Bay]|no span|not begun|a"_s});
        user.press("2");
        QTRY_COMPARE(lines(user), u"Bay LOC"_s);
        user.press("Ctrl+Z");
        QTRY_COMPARE(lines(user), u"Bay no span"_s);
        // The search in Annotate hides this document.
        user.press("Return");
        QTRY_COMPARE(user.rows("assignments").size(), 2);
        user.press("3 Ctrl+7");
        QTRY_COMPARE(lines(user), u"Bay ORG"_s);
    }

    void aFigureListsAllItsSpansForEditing()
    {
        std::vector<Json> given;
        std::vector<Json> predicted;
        for (int i = 0; i < 5200; ++i) {
            given.push_back(record(QString::number(i), u"Osk"_s, u"PER 0 3"_s));
            predicted.push_back(record(QString::number(i), u"Osk"_s, u"LOC 0 3"_s));
        }
        WindowDriver user({m_box->writeLines(u"gold.jsonl"_s, given), m_box->writeLines(u"model.jsonl"_s, predicted)});
        TRY_SHOWS(user, "exactF1", u"0.0");
        user.waitForDialogs();
        user.press("Ctrl+6 Alt+2");
        auto* pairs = user.find<QTableView>("pairs");
        const QModelIndex count = pairs->model()->index(0, pairs->model()->columnCount() - 1);
        QTest::mouseClick(pairs->viewport(), Qt::LeftButton, {}, pairs->visualRect(count).center());
        QTRY_COMPARE(user.find<QTableView>("spanTable")->model()->rowCount(), 5201);
        user.press("L");
        user.type(u"LOC"_s);
        user.press("Return");
        TRY_SHOWS(user, "summary", u"Exact F1 100.0");
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "summary", u"Exact F1 0.0");
        user.press("Esc");
        QVERIFY(!user.shown("spanTable", QWidget::staticMetaObject));
    }
};

REGISTER_TEST(SpanTableTest)
#include "SpanTableTest.moc"
