#pragma once

#include "core/report/ResultTable.h"

namespace spanbench {

class Database;

/// One page that needs no other file and runs no script.
class HtmlReport {
public:
    HtmlReport(Database& db, const QString& title);

    void addResult(const QString& title, const AnalysisResult& result);
    /// A few errors of each kind, spread over the dataset.
    void addExamples(const AnalysisResult& errors, LayerId reference, LayerId prediction);
    /// Where the layer came from and, for a run, its settings and prompt.
    void addSettings(LayerId layer);
    void save(const QString& path) const;

private:
    Database& m_db;
    QString m_title;
    QString m_body;
};

} // namespace spanbench
