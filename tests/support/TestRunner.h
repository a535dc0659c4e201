#pragma once

#include <QObject>

#include <functional>

namespace spanbench::test {

bool registerTest(const char* name, QObject* (*make)());

/// Runs the class named by the first argument, with Qt Test's own arguments after it.
int runTests(int argc, char** argv);

} // namespace spanbench::test

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses there
#define REGISTER_TEST(Class)                                                                                           \
    const bool registered##Class = spanbench::test::registerTest(#Class, []() -> QObject* { return new Class; });
// NOLINTEND(bugprone-macro-parentheses)
