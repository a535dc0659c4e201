#include "tests/support/Fixtures.h"

#include "app/CommandLine.h"
#include "core/base/Files.h"

#include <QFile>

#include <sstream>

#include <unistd.h>

namespace spanbench::test {

QString realData(const QString& name)
{
    return qEnvironmentVariable("SPANBENCH_TEST_DATA") + "/unified/"_L1 + name;
}

Sandbox::Sandbox()
{
    qputenv("XDG_CONFIG_HOME", path(u"config"_s).toUtf8());
    qputenv("XDG_DATA_HOME", path(u"data"_s).toUtf8());
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const
{
    writeFile(path(name), viewOf(bytes));
    return path(name);
}

QString Sandbox::writeLines(const QString& name, const std::vector<Json>& records) const
{
    std::string text;
    for (const Json& each : records)
        text += dumpJson(each) + '\n';
    return write(name, QByteArray::fromStdString(text));
}

Unprivileged::Unprivileged() : m_wasRoot(geteuid() == 0)
{
    constexpr uid_t nobody = 65534;
    if (m_wasRoot && setresuid(nobody, nobody, 0) != 0)
        throw Error(Error::Unexpected, u"Cannot give up root"_s);
}

Unprivileged::~Unprivileged()
{
    if (m_wasRoot && setresuid(0, 0, 0) != 0)
        qFatal("Cannot become root again");
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<Json> readLines(const QString& path)
{
    std::vector<Json> records;
    for (const QByteArray& line : readBytes(path).split('\n')) {
        if (!line.isEmpty())
            records.push_back(Json::parse(viewOf(line)));
    }
    return records;
}

SpanList spansOf(const QString& list, Ontology& ontology)
{
    SpanList spans;
    for (const QString& item : list.split(u", "_s, Qt::SkipEmptyParts))
        spans.push_back({item.section(u' ', -2, -2).toInt(), item.section(u' ', -1).toInt(),
                         ontology.findOrAdd(item.section(u' ', 0, -3))});
    std::stable_sort(spans.begin(), spans.end());
    return spans;
}

QString listOf(const SpanList& spans, const Ontology& ontology)
{
    QStringList items;
    for (const Span& span : spans)
        items << u"%1 %2 %3"_s.arg(ontology.label(span.label).name, QString::number(span.start),
                                   QString::number(span.end));
    return items.join(u", "_s);
}

QString listOf(const Json& record)
{
    Ontology ontology;
    SpanList spans;
    for (const Json& span : record.at("annotations"))
        spans.push_back({span.at("start_idx"), span.at("end_idx"), ontology.findOrAdd(stringOf(span.at("label")))});
    return listOf(spans, ontology);
}

Json record(const QString& id, const QString& text, const QString& spans)
{
    Json json = {{"doc_id", id}, {"doc_text", text}, {"annotations", Json::array()}};
    if (id.isEmpty())
        json.erase("doc_id");
    Ontology ontology;
    for (const Span& span : spansOf(spans, ontology))
        json["annotations"].push_back(
            {{"start_idx", span.start}, {"end_idx", span.end}, {"label", ontology.label(span.label).name}});
    return json;
}

ImportReport importInto(Database& db, const QString& path, const QString& layer, bool skipInvalid)
{
    Progress progress;
    return store::importFile(
        db, {.path = path, .datasetName = u"data"_s, .layerName = layer, .skipInvalid = skipInvalid}, progress);
}

QString errorOf(const std::function<void()>& work)
{
    const auto result = attempt(work);
    return result ? QString() : result.error();
}

CommandResult command(const QStringList& arguments)
{
    std::ostringstream out;
    std::ostringstream err;
    const int code = cli::runCommand(arguments, out, err);
    return {code, fromUtf8(out.str()), fromUtf8(err.str())};
}

QString outputOf(const QStringList& arguments, const QString& output)
{
    QFile::remove(output);
    if (const CommandResult result = command(arguments + QStringList{u"-o"_s, output}); result.code != 0)
        throw Error(Error::Unexpected, u"The command ended with %1: %2"_s.arg(result.code).arg(result.err));
    return output;
}

} // namespace spanbench::test
