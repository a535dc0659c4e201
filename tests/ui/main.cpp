#include "tests/support/TestRunner.h"

#include <QApplication>

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return spanbench::test::runTests(argc, argv);
}
