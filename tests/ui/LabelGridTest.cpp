#include "ui/shared/editing/LabelGrid.h"
#include "core/formats/OntologyFile.h"
#include "tests/ui/WindowDriver.h"
#include "ui/foundation/Actions.h"
#include "ui/spanview/LabelPicker.h"

#include <QAbstractButton>
#include <QLabel>

using namespace spanbench;
using namespace spanbench::test;

class LabelGridTest : public QObject {
    Q_OBJECT

    WindowDriver& open(const QByteArray& ontology)
    {
        const QString gold = m_box->writeLines(u"gold.jsonl"_s, {record(u"d0"_s, u"So good!"_s, u"joy 0 8"_s),
                                                                 record(u"d1"_s, u"Oh no"_s, u"fear 0 5"_s)});
        m_user.emplace(QStringList{gold, m_box->write(u"o.json"_s, ontology)}).waitForDocument(u"d0"_s);
        return *m_user;
    }

    QList<QAbstractButton*> cells() { return m_user->find<ui::LabelGrid>()->findChildren<QAbstractButton*>(); }

    QString labelsOn()
    {
        QStringList names;
        for (const QAbstractButton* cell : cells()) {
            if (cell->isChecked())
                names << cell->accessibleName();
        }
        return names.join(u' ');
    }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void allOfGoEmotionsIsInSight()
    {
        WindowDriver& user = open(readBytes(builtInOntologyPath(u"goemotions"_s)));
        for (const char* workspace : {"Ctrl+2", "Ctrl+3"}) {
            user.press(workspace);
            QCOMPARE(cells().size(), 28);
            for (const QAbstractButton* cell : cells()) {
                QTRY_COMPARE(cell->visibleRegion().boundingRect(), cell->rect());
                QVERIFY(cell->width() >= cell->sizeHint().width());
            }
            QCOMPARE(user.window().size(), QSize(1280, 720));
        }
    }

    void keysAndClicksTurnLabelsOnAndOff()
    {
        WindowDriver& user = open(readBytes(builtInOntologyPath(u"goemotions"_s)));
        QCOMPARE(labelsOn(), u"joy"_s);
        user.press("1 9 1 0 0");
        QCOMPARE(labelsOn(), u"admiration desire joy neutral"_s);
        user.press("9 0 L");
        user.type(u"91"_s);
        QCOMPARE(labelsOn(), u"admiration neutral"_s);
        user.press("J");
        QTRY_COMPARE(labelsOn(), u"fear"_s);
        QTest::mouseClick(cells().last(), Qt::LeftButton);
        QCOMPARE(labelsOn(), u"fear neutral"_s);
        user.press("Ctrl+Z");
        QCOMPARE(labelsOn(), u"fear"_s);
        QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s)).at(0)), u"admiration 0 8, neutral 0 8"_s);
    }

    void groupsHaveHeadingsAndSpansHaveNoGrid()
    {
        WindowDriver& user = open(R"({"structure": "whole-document", "labels": [{"name": "joy", "group": "Good"},
                                      {"name": "fear", "group": "Bad"}, {"name": "love", "group": "Good"}]})");
        const auto headings = user.find<ui::LabelGrid>()->findChildren<QLabel*>();
        QCOMPARE(headings.size(), 2);
        QCOMPARE(headings.last()->text(), u"Bad"_s);
        QCOMPARE(cells()[1]->accessibleName(), u"love"_s);
        QVERIFY(cells()[1]->x() < headings.last()->x() && headings.last()->x() < cells()[2]->geometry().right());
        user.press("Ctrl+1");
        user.choose("structure", u"Flat"_s);
        user.press("Ctrl+3");
        QVERIFY(!user.shown("labelGrid", QWidget::staticMetaObject));
    }

    void noKeyBeginsAnother()
    {
        QWidget window;
        const ui::Actions actions(&window);
        for (const int count : {10, 11, 28, 100, 139}) {
            Ontology ontology;
            ontology.structure = Structure::WholeDocument;
            for (int id = 0; id < count; ++id)
                ontology.put({.id = id, .name = QString::number(id), .key = id == 3 ? u"9"_s : QString()});
            QStringList keys = ui::labelKeys(ontology, actions).values();
            QCOMPARE(keys.size(), count);
            keys.sort();
            for (int i = 1; i < count; ++i)
                QVERIFY(!keys[i].startsWith(keys[i - 1]) && keys[i].size() <= (count <= 28 ? 2 : 3));
        }
    }
};

REGISTER_TEST(LabelGridTest)
#include "LabelGridTest.moc"
