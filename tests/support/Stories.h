#pragma once

#include "tests/support/Fixtures.h"

#include <random>

namespace spanbench::test {

/// Records such as "Then Bakori rode to Tumesa. It rained.", with a PER and a LOC whose names hardly ever come again.
/// With `habit`, each LOC takes in the "to" before it, as a model's might.
inline std::vector<Json> stories(int count, bool habit = false)
{
    std::mt19937 random(1);
    const auto name = [&] {
        QString made;
        for (int i = 0; i < 3; ++i) {
            made += QLatin1Char("bdklmnrst"[random() % 9]);
            made += QLatin1Char("aeiou"[random() % 5]);
        }
        return made.left(1).toUpper() + made.mid(1);
    };
    const QStringList verbs{u"rode"_s, u"went"_s, u"swam"_s};
    std::vector<Json> records;
    for (int i = 0; i < count; ++i) {
        const QString person = name();
        const QString place = name();
        records.push_back(record(u"d%1"_s.arg(i), u"Then %1 %2 to %3. It rained."_s.arg(person, verbs[i % 3], place),
                                 u"PER 5 11, LOC %1 26"_s.arg(habit ? 17 : 20)));
    }
    return records;
}

/// With only the first `annotated` keeping their spans.
inline std::vector<Json> annotatedUpTo(std::vector<Json> records, size_t annotated)
{
    for (size_t i = annotated; i < records.size(); ++i)
        records[i].erase("annotations");
    return records;
}

/// The first `training` are in the split "train", and the rest in "test".
inline std::vector<Json> splitAt(std::vector<Json> records, size_t training)
{
    for (size_t i = 0; i < records.size(); ++i)
        records[i]["split"] = i < training ? "train" : "test";
    return records;
}

} // namespace spanbench::test
