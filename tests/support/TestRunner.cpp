#include "tests/support/TestRunner.h"

#include "core/base/Translation.h"

#include <QMetaClassInfo>
#include <QMetaMethod>
#include <QRegularExpression>
#include <QStringList>
#include <QTemporaryFile>
#include <QTest>

#include <iostream>
#include <map>
#include <memory>
#include <string>

namespace spanbench::test {

namespace {

using namespace Qt::StringLiterals;

enum ExitCode { Passed = 0, Failed = 1, Misused = 2, Skipped = 77 };

std::map<std::string, TestClass>& testClasses()
{
    static std::map<std::string, TestClass> classes;
    return classes;
}

void listFunctions(const QMetaObject& type)
{
    QByteArrayList others{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    for (int i = 0; i < type.classInfoCount(); ++i) {
        if (qstrcmp(type.classInfo(i).name(), "NotATest") == 0)
            others << type.classInfo(i).value();
    }
    for (int i = QObject::staticMetaObject.methodCount(); i < type.methodCount(); ++i) {
        const QMetaMethod method = type.method(i);
        if (method.methodType() == QMetaMethod::Slot && method.access() == QMetaMethod::Private &&
            method.parameterCount() == 0 && !method.name().endsWith("_data") && !others.contains(method.name()))
            std::cout << type.className() << '.' << method.name().constData() << '\n';
    }
}

/// `arguments` begin with the class's name.
ExitCode runClass(const QStringList& arguments)
{
    const auto found = testClasses().find(arguments.value(0).toStdString());
    if (found == testClasses().end()) {
        std::cerr << "Name one of these classes:\n";
        for (const auto& entry : testClasses())
            std::cerr << "  " << entry.first << '\n';
        return Misused;
    }
    const std::unique_ptr<QObject> test(found->second.make());
    // Qt Test returns the number of failures, which could equal the code for a skip.
    return QTest::qExec(test.get(), arguments) == 0 ? Passed : Failed;
}

/// Qt Test tells of a skip only in its log.
ExitCode runFunction(const QString& name)
{
    QTemporaryFile log;
    if (!log.open()) {
        std::cerr << "Cannot make a temporary file for the log\n";
        return Failed;
    }
    const ExitCode code =
        runClass(name.split(u'.') + QStringList{u"-o"_s, u"-,txt"_s, u"-o"_s, log.fileName() + ",txt"_L1});
    const QRegularExpression skips(uR"(\nTotals: .*, [1-9]\d* skipped)"_s);
    return code == Passed && QString::fromUtf8(log.readAll()).contains(skips) ? Skipped : code;
}

} // namespace

bool registerTest(TestClass test)
{
    return testClasses().emplace(test.type->className(), test).second;
}

int runTests(int argc, char** argv)
{
    // Tests must never meet the developer's own keys.
    qputenv("SPANBENCH_NO_KEYCHAIN", "1");
    qunsetenv("OPENAI_API_KEY");

    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (arguments.value(0) == "--list"_L1) {
        for (const auto& entry : testClasses())
            listFunctions(*entry.second.type);
        return Passed;
    }
    return arguments.value(0) == "--run"_L1 ? runFunction(arguments.value(1)) : runClass(arguments);
}

} // namespace spanbench::test
