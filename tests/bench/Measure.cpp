#include "tests/bench/Measure.h"

#include "core/base/Files.h"
#include "tests/support/Fixtures.h"

#include <QElapsedTimer>

#include <algorithm>

namespace spanbench::test {

double milliseconds(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, int percent)
{
    std::ranges::sort(values);
    return values.at((values.size() - 1) * percent / 100);
}

void reportFigure(const QString& name, double value, const char* unit)
{
    qInfo("%-44s %10.1f %s", qPrintable(name), value, unit);
}

void writeBigFile(const QString& path, int documents, int variant)
{
    AtomicFile file(path);
    for (int i = 0; i < documents; ++i) {
        const QString spans = i % 10 < 3 + variant / 2
                                  ? u"L%1 4 %2"_s.arg(i / 10 % 139).arg(i % 10 == 0 && variant == 1 ? 16 : 11)
                                  : QString();
        // Each label has a word of its own, so that there is something to learn.
        const QString word = i % 10 < 3 ? u"item%1"_s.arg(i / 10 % 139, 3, 10, QChar(u'0')) : u"company"_s;
        const QString text =
            u"The company owed %1 dollars at the end of the year, as before. "_s.arg(i).repeated(4).left(240).replace(
                4, 7, word);
        file.write(dumpJson(record(u"doc-%1"_s.arg(i), text, spans)) + '\n');
    }
    file.commit();
}

} // namespace spanbench::test
