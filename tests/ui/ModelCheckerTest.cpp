#include "tests/support/Fixtures.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QStringListModel>

namespace spanbench::test {

class OwnListModel : public QStringListModel {};

} // namespace spanbench::test

class ModelCheckerTest : public QObject {
    Q_OBJECT
private slots:
    void aShownModelHasATesterWhileItIsSmall()
    {
        spanbench::test::OwnListModel model;
        QListView view;
        view.setModel(&model);
        view.show();
        QVERIFY(model.findChild<QAbstractItemModelTester*>());
        model.setStringList(QStringList(100'000, QString()));
        QVERIFY(!model.findChild<QAbstractItemModelTester*>());
        model.setStringList(QStringList(3, QString()));
        QVERIFY(model.findChild<QAbstractItemModelTester*>());
    }
};

REGISTER_TEST(ModelCheckerTest)
#include "ModelCheckerTest.moc"
