#include "core/store/ServerLink.h"

#include "core/store/Database.h"

namespace spanbench {

namespace {

struct Watched {
    const char* name;
    const char* event;
    OutboxKind kind;
    const char* key;
};

constexpr std::array<Watched, 17> watched{{
    {"new_work", "INSERT ON annotations", OutboxKind::Work, "NEW.key"},
    {"work", "UPDATE ON annotations", OutboxKind::Work, "NEW.key"},
    {"copy", "INSERT ON copies", OutboxKind::Work, "NEW.key"},
    {"comment", "INSERT ON comments", OutboxKind::Comments, "(NEW.round << 32) | NEW.document"},
    {"new_rulings", "INSERT ON decisions", OutboxKind::Rulings, "NEW.key"},
    {"rulings", "UPDATE ON decisions", OutboxKind::Rulings, "NEW.key"},
    {"no_rulings", "DELETE ON decisions", OutboxKind::Rulings, "OLD.key"},
    {"verdict", "UPDATE OF shared ON round_documents WHEN OLD.shared IS NOT NEW.shared", OutboxKind::Verdict,
     "NEW.key"},
    {"ontology", "UPDATE ON ontology_histories WHEN OLD.content != NEW.content", OutboxKind::Ontology, "NEW.dataset"},
    {"removal", "INSERT ON removed_documents", OutboxKind::Removal, "NEW.key"},
    {"no_removal", "DELETE ON removed_documents", OutboxKind::Removal, "OLD.key"},
    {"new_layer", "INSERT ON layers", OutboxKind::Catalog, "0"},
    {"layer", "UPDATE ON layers", OutboxKind::Catalog, "0"},
    {"member", "UPDATE OF person, turns ON members", OutboxKind::Catalog, "0"},
    {"new_turn", "INSERT ON reassignments", OutboxKind::Reassignment, "NEW.key"},
    {"turn", "UPDATE ON reassignments", OutboxKind::Reassignment, "NEW.key"},
    {"round", "INSERT ON rounds", OutboxKind::Catalog, "0"},
}};

} // namespace

std::optional<ServerLink> store::link(Database& db)
{
    Query row = db.query("SELECT connection, cursor, own_stamp, seen_receipt, own_receipt FROM team_link");
    return row.next() ? std::optional(ServerLink{row.text(0), row.int64(1), row.int64(2), row.text(3), row.text(4)})
                      : std::nullopt;
}

void store::saveLink(Database& db, const QString& connection)
{
    Transaction transaction(db);
    if (db.run("UPDATE team_link SET connection = ?", connection) == 0)
        db.run("INSERT INTO team_link (connection, cursor, own_stamp) VALUES (?, 0, 0)", connection);
    // They exist only while there is a server, so that no other project pays for them.
    for (const Watched& each : watched)
        db.runScript(std::string("CREATE TRIGGER IF NOT EXISTS outbox_") + each.name + " AFTER " + each.event +
                     " BEGIN INSERT INTO outbox (kind, key) VALUES (" + std::to_string(int(each.kind)) + ", " +
                     each.key + "); END");
    transaction.commit();
}

void store::removeLink(Database& db)
{
    Transaction transaction(db);
    for (const Watched& each : watched)
        db.runScript(std::string("DROP TRIGGER IF EXISTS outbox_") + each.name);
    db.runScript("DELETE FROM team_link; DELETE FROM outbox; DELETE FROM team_known; DELETE FROM team_rulings");
    transaction.commit();
}

void store::resyncAll(Database& db)
{
    Transaction transaction(db);
    db.run("UPDATE team_link SET cursor = 0, own_stamp = 0, seen_receipt = '', own_receipt = ''");
    db.run("DELETE FROM team_known WHERE uid IN (SELECT uid FROM layers UNION SELECT uid FROM rounds)");
    // Without a lineage, the server's rulings could be older or newer than those that we last had from it.
    db.run("DELETE FROM team_rulings WHERE lineage = x''");
    db.run("INSERT INTO outbox (kind, key) VALUES (?, 0)", OutboxKind::Catalog);
    transaction.commit();
}

int store::waitingCount(Database& db)
{
    return int(db.scalar("SELECT count(*) FROM (SELECT DISTINCT kind, key FROM outbox)"));
}

} // namespace spanbench
