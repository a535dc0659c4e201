#include "core/project/DocumentEditing.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"

using namespace spanbench;
using namespace spanbench::test;

class PostgresDocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void timeCodesAndExclusionsReachTheServer()
    {
        const PostgresServer server({u"ann"_s});
        const Sandbox box;
        const QString path = box.path(u"p.spanbench"_s);
        const QString film = box.write(u"film.srt"_s, "00:14:02,500 --> 00:14:04,000\nOsk\n\n01:04:02,000 --> "
                                                      "01:04:03,000\nTave\n\n01:05:00,000 --> 01:05:01,000\nIldra\n");
        QCOMPARE(command({u"import"_s, path, film, u"--layer=gold"_s, u"--ontology=mythner"_s}).code, 0);
        QCOMPARE(command({u"round"_s, u"start"_s, path, u"--annotator=A"_s, u"--annotator=B"_s, u"--word=Tave"_s}).code,
                 0);
        QCOMPARE(
            command({u"team"_s, u"publish"_s, path, u"--server"_s, server.connection(u"judge"_s), u"--member=A=ann"_s})
                .code,
            0);
        Project project = Project::open(path);
        std::ignore = toggleExcluded(project, 1, 0);
        std::ignore = removeDocument(project, 1, 2);
        QCOMPARE(command({u"team"_s, u"sync"_s, path, u"--server"_s, server.connection(u"judge"_s)}).code, 0);
        for (const QString& role : {u"ann"_s, u"judge"_s})
            QCOMPARE(command({u"team"_s, u"join"_s, box.path(role + u".spanbench"_s), u"--server"_s,
                              server.connection(role)})
                         .code,
                     0);
        QCOMPARE(Project::open(box.path(u"ann.spanbench"_s)).document(1, 0).time, u"1:04:02"_s);
        const Project laptop = Project::open(box.path(u"judge.spanbench"_s));
        QCOMPARE(laptop.document(1, 0).time, u"14:02"_s);
        QVERIFY(laptop.isExcluded(1, 0) && !laptop.isRemoved(1, 0) && laptop.isRemoved(1, 2));
    }
};

REGISTER_TEST(PostgresDocumentsTest)
#include "PostgresDocumentsTest.moc"
