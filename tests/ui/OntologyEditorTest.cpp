#include "tests/ui/WindowDriver.h"
#include "ui/widgets/Banner.h"
#include "ui/workspaces/dataset/LabelColumns.h"

#include <QLabel>
#include <QTableWidget>

using namespace spanbench;
using namespace spanbench::test;

class OntologyEditorTest : public QObject {
    Q_OBJECT

    void select(int row, ui::LabelColumn column)
    {
        auto* table = m_user->find<QTableWidget>("labels");
        table->setFocus();
        table->setCurrentCell(row, column);
    }

    void enter(int row, ui::LabelColumn column, const QString& text)
    {
        select(row, column);
        m_user->type(text.left(1));
        m_user->type(text.mid(1));
        m_user->press("Return");
    }

    QString failure() { return m_user->find<ui::Banner>()->findChild<QLabel*>()->text(); }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init()
    {
        m_box.emplace();
        m_user.emplace(
            QStringList{m_box->writeLines(u"gold.jsonl"_s, {record(u"d"_s, u"Osk left"_s, u"PER 0 3"_s)}),
                        m_box->write(u"o.json"_s, R"({"labels": ["PER", {"name": "LOC", "key": "z"}, "ORG"]})")});
        m_user->waitForDocument(u"d"_s);
        m_user->press("Ctrl+1");
    }

    void cleanup() { m_user.reset(); }

    void colourGroupAndExamplesAreSaved()
    {
        enter(0, ui::LabelColorColumn, u"red"_s);
        enter(0, ui::LabelColorColumn, u"#aa3300"_s);
        enter(0, ui::LabelGroupColumn, u"Beings"_s);
        enter(0, ui::LabelExamplesColumn, u"Osk, Jr.|a\\|b | "_s);
        QCOMPARE(m_user->rows("labels").first(), u"PER|1|#aa3300|Beings||Osk, Jr. | a\\|b|"_s);
        m_user->press("Ctrl+2");
        VERIFY_CONTAINS(m_user->text("guide").simplified(), u"BEINGS 1 PER Osk, Jr. · a|b");
        m_user->press("Ctrl+1 Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(m_user->rows("labels").first(), u"PER|1|red||||"_s);
    }

    void f2EditsTheCellAndLeavesTheDatasetsName()
    {
        const QString dataset = m_user->text("datasets");
        select(0, ui::LabelGroupColumn);
        m_user->press("F2");
        m_user->type(u"Beings"_s);
        m_user->press("Return");
        QCOMPARE(m_user->rows("labels").first(), u"PER|1||Beings|||"_s);
        QCOMPARE(m_user->text("datasets"), dataset);
    }

    void labelsAreMovedAndSpansKeepTheirs()
    {
        const auto order = [this] { return m_user->rows("labels").join(QString()).remove(u'|'); };
        select(0, ui::LabelNameColumn);
        m_user->press("Alt+Down Alt+Down Alt+Down");
        QCOMPARE(order(), u"LOCZORG1PER2"_s);
        QCOMPARE(listOf(m_user->exportTo(m_box->path(u"out.jsonl"_s)).at(0)), u"PER 0 3"_s);
        m_user->press("Ctrl+Z");
        QCOMPARE(order(), u"LOCZPER1ORG2"_s);
        select(1, ui::LabelNameColumn);
        m_user->click("dataset.labelUp");
        QCOMPARE(order(), u"PER1LOCZORG2"_s);
    }

    void aRefusalSaysWhatWouldDo()
    {
        enter(0, ui::LabelKeyColumn, u"j"_s);
        const QStringList free = failure().section(u"Free keys: "_s, 1).chopped(1).split(u' ');
        QVERIFY2(free.contains(u"1"_s) && !free.contains(u"J"_s) && !free.contains(u"Z"_s), qPrintable(failure()));
        enter(0, ui::LabelColorColumn, u"reddish"_s);
        VERIFY_CONTAINS(failure(), u"“reddish” is not a colour");
        enter(0, ui::LabelKeyColumn, free.last());
        QCOMPARE(m_user->rows("labels").first(), u"PER|%1|||||"_s.arg(free.last()));
    }
};

REGISTER_TEST(OntologyEditorTest)
#include "OntologyEditorTest.moc"
