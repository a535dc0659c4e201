#pragma once

#include <QObject>

#include <functional>

namespace spanbench::test {

struct TestClass {
    const QMetaObject* type;
    QObject* (*make)();
};

bool registerTest(TestClass test);

/// Runs the class named by the first argument, with Qt Test's own arguments after it. Two forms serve CTest:
/// - `--list` prints each test function as Class.function, except those named by a Q_CLASSINFO("NotATest", ...).
/// - `--run Class.function` runs one, and returns 77 if it skipped and nothing failed.
int runTests(int argc, char** argv);

} // namespace spanbench::test

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses there
#define REGISTER_TEST(Class)                                                                                           \
    const bool registered##Class =                                                                                     \
        spanbench::test::registerTest({&Class::staticMetaObject, []() -> QObject* { return new Class; }});
// NOLINTEND(bugprone-macro-parentheses)
