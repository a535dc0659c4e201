#pragma once

#include "tests/support/Fixtures.h"

namespace spanbench::test {

/// Files of three annotators on texts such as "Mr Name7 saw Town7 today". A and B take "Mr" into the name, and C does
/// not. In every third document, only A finds the place.
inline QStringList crowdFiles(const Sandbox& box, int documents)
{
    QStringList paths;
    for (const QString& person : {u"A"_s, u"B"_s, u"C"_s}) {
        std::vector<Json> records;
        for (int i = 100; i < 100 + documents; ++i)
            records.push_back(record(u"d%1"_s.arg(i), u"Mr Name%1 saw Town%1 today"_s.arg(i),
                                     (person == u"C" ? u"PER 3 10"_s : u"PER 0 10"_s) +
                                         (i % 3 != 0 || person == u"A" ? u", LOC 15 22"_s : QString())));
        paths << box.writeLines(person + u".jsonl"_s, records);
    }
    return paths;
}

} // namespace spanbench::test
