#include "core/team/server/RowBatch.h"

#include <utility>

namespace spanbench {

RowBatch::RowBatch(Postgres& server, std::string table, std::vector<const char*> columns, std::string onConflict)
    : m_server(server), m_table(std::move(table)), m_columns(std::move(columns)), m_onConflict(std::move(onConflict))
{
}

void RowBatch::add(const std::vector<Json>& values)
{
    Json row = Json::object();
    for (size_t i = 0; i < values.size(); ++i)
        row[m_columns[i]] = values[i];
    m_rows += (m_rows.empty() ? '[' : ',') + dumpJson(row);
    if (m_rows.size() > 2'000'000)
        flush();
}

void RowBatch::flush()
{
    std::string names;
    for (const char* column : m_columns)
        names += (names.empty() ? "" : ", ") + std::string(column);
    if (!m_rows.empty())
        m_server.run("INSERT INTO " + m_table + " AS old (" + names + ") SELECT " + names +
                         " FROM json_populate_recordset(NULL::" + m_table + ", $1) ON CONFLICT " + m_onConflict,
                     {std::exchange(m_rows, {}) + ']'});
}

} // namespace spanbench
