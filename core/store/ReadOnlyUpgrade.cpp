#include "core/store/ReadOnlyUpgrade.h"

namespace spanbench::store {

void standInForMigration(Database& db, Database& newest)
{
    std::string script;
    Query tables = newest.query("SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    while (tables.next()) {
        const std::string table(tables.bytes(0));
        if (!db.scalar("SELECT 1 FROM sqlite_schema WHERE name = ?", table)) {
            script += std::string(tables.bytes(1)).insert(std::string_view("CREATE").size(), " TEMP") + ';';
            continue;
        }
        std::string lacking;
        Query columns = newest.query("SELECT name, coalesce(dflt_value, 'NULL') FROM pragma_table_info(?)", table);
        while (columns.next()) {
            if (!db.scalar("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", table, columns.bytes(0)))
                lacking.append(", ").append(columns.bytes(1)).append(" AS ").append(columns.bytes(0));
        }
        if (!lacking.empty())
            script.append("CREATE TEMP VIEW ")
                .append(table)
                .append(" AS SELECT *")
                .append(lacking)
                .append(" FROM main.")
                .append(table)
                .append(";");
    }
    db.runScript(script);
}

} // namespace spanbench::store
