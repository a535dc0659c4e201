#pragma once

#include "tests/support/Fixtures.h"

namespace spanbench::test {

/// A gold file of three documents, each with "Osk" to find, for commands that run a model on it in one project.
class ModelRuns {
public:
    ModelRuns()
        : m_gold(m_box.writeLines(u"gold.jsonl"_s, {record(u"a"_s, u"Osk came on day 1"_s, u"PER 0 3"_s),
                                                    record(u"b"_s, u"Osk came on day 2"_s, u"PER 0 3"_s),
                                                    record(u"c"_s, u"Osk came on day 3"_s, u"PER 0 3"_s)}))
    {
    }

    const Sandbox& box() const { return m_box; }
    const QString& gold() const { return m_gold; }
    QString project() const { return m_box.path(u"p.spanbench"_s); }
    QString output() const { return m_box.path(u"out.jsonl"_s); }

    /// One request at a time. `options` are split at spaces.
    CommandResult run(const QString& url, const QString& options) const
    {
        return command(QStringList{u"run"_s, m_gold, u"--config=zero-shot"_s, u"--concurrency=1"_s, u"--base-url"_s,
                                   url, u"--project"_s, project(), u"-o"_s, output()} +
                       options.split(u' '));
    }

    /// With one model, named "M", and its table in table.csv.
    CommandResult experiment(const Json& model) const
    {
        const Json file = {{"datasets", Json::array({{{"name", "gold"}, {"file", m_gold}}})},
                           {"models", {{"M", model}}},
                           {"configurations", {{"plain", {{"config", "zero-shot"}}}}}};
        return command({u"experiment"_s, m_box.write(u"e.json"_s, QByteArray::fromStdString(dumpJson(file))),
                        u"--project"_s, project(), u"-o"_s, m_box.path(u"table.csv"_s)});
    }

    static QString tagged(QString text) { return text.replace(u"Osk"_s, u"<PER>Osk</PER>"_s); }

private:
    Sandbox m_box;
    QString m_gold;
};

} // namespace spanbench::test
