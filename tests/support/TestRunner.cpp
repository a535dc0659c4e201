#include "tests/support/TestRunner.h"

#include <QTest>

#include <iostream>
#include <map>

namespace spanbench::test {
namespace {

std::map<std::string, QObject* (*)()>& registry()
{
    static std::map<std::string, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, QObject* (*make)())
{
    return registry().emplace(name, make).second;
}

int runTests(int argc, char** argv)
{
    // Tests must never meet the developer's own keys.
    qputenv("SPANBENCH_NO_KEYCHAIN", "1");
    qunsetenv("OPENAI_API_KEY");
    const auto found = registry().find(argc > 1 ? argv[1] : "");
    if (found == registry().end()) {
        std::cerr << "Name one of these classes:\n";
        for (const auto& entry : registry())
            std::cerr << "  " << entry.first << '\n';
        return 2;
    }
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), argc - 1, argv + 1);
}

} // namespace spanbench::test
