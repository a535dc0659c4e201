#include "core/project/DocumentEditing.h"
#include "core/project/History.h"
#include "core/project/Project.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class AbsentDocumentsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_path;
    QString m_gold;

    size_t exported(const QString& layer)
    {
        return readLines(outputOf({u"export"_s, m_path, u"--layer"_s, layer}, m_box->path(u"out.jsonl"_s))).size();
    }

private slots:
    void init()
    {
        m_path = m_box.emplace().path(u"p.spanbench"_s);
        m_gold = m_box->writeLines(u"g.jsonl"_s,
                                   {record(u"a"_s, u"Osk"_s, u"PER 0 3"_s), record(u"b"_s, u"Tave"_s, u"PER 0 4"_s),
                                    record(u"c"_s, u"Ildra"_s, u"LOC 0 5"_s)});
        QCOMPARE(command({u"import"_s, m_path, m_gold, u"--layer=gold"_s}).code, 0);
    }

    void countNowhereAndNoImportBringsThemBack()
    {
        Project project = Project::open(m_path);
        std::ignore = toggleExcluded(project, 1, 0);
        std::ignore = removeDocument(project, 1, 1);
        QCOMPARE(command({u"import"_s, m_path, m_gold, u"--layer=model"_s}).code, 0);
        QCOMPARE(command({u"import"_s, m_path, m_gold, u"--layer=gold"_s, u"--update"_s}).code, 0);
        QCOMPARE(project.dataset(1).size(), 1);
        QCOMPARE(project.dataset(1).listedCount(), 2);
        QCOMPARE(exported(u"gold"_s), 1);
        QVERIFY(command({u"score"_s, m_path + ":gold"_L1, m_path + ":model"_L1, u"--json"_s}).json().at("documents") ==
                1);
        VERIFY_CONTAINS(command({u"round"_s, u"start"_s, m_path, u"--annotator=A"_s, u"--annotator=B"_s}).out,
                        u"A: 1 document");

        std::ignore = undo(project);
        std::ignore = undo(project);
        QCOMPARE(exported(u"model"_s), 3);
    }

    void oneInARoundStays()
    {
        Project project = Project::open(m_path);
        std::ignore = removeDocument(project, 1, 0);
        std::ignore = undo(project);
        QCOMPARE(command({u"round"_s, u"start"_s, m_path, u"--annotator=A"_s, u"--annotator=B"_s}).code, 0);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = removeDocument(project, 1, 0); }), u"a is in a round");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = toggleExcluded(project, 1, 0); }), u"a is in a round");
        VERIFY_CONTAINS(redo(project).changes.description, u"in a round stay");
        QCOMPARE(project.dataset(1).size(), 3);
    }
};

REGISTER_TEST(AbsentDocumentsTest)
#include "AbsentDocumentsTest.moc"
