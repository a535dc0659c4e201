#include "core/store/ProjectGlance.h"

#include "core/store/Database.h"

namespace spanbench::store {

ProjectGlance glanceAtProject(const QString& path)
{
    Database db(path, false);
    ProjectGlance glance;
    Query rows = db.query("SELECT uid, source, fingerprint FROM layers WHERE source != '' AND id IN (SELECT min(id) "
                          "FROM layers GROUP BY dataset)");
    while (rows.next())
        glance.origins.append({rows.blob(0), rows.text(1), rows.text(2)});
    glance.lastWork = std::max(db.scalar("SELECT time FROM edits ORDER BY id DESC LIMIT 1"),
                               db.scalar("SELECT max(created) FROM layers"));
    return glance;
}

} // namespace spanbench::store
