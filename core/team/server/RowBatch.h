#pragma once

#include "core/team/server/Postgres.h"

namespace spanbench {

/// Rows for one of the server's tables, sent some thousands at a time.
class RowBatch {
public:
    RowBatch(Postgres& server, std::string table, std::vector<const char*> columns,
             std::string onConflict = "DO NOTHING");

    /// In the order of the columns.
    void add(const std::vector<Json>& values);
    void flush();

private:
    Postgres& m_server;
    std::string m_table;
    std::vector<const char*> m_columns;
    std::string m_onConflict;
    std::string m_rows;
};

} // namespace spanbench
