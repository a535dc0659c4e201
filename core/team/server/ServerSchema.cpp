#include "core/team/server/ServerSchema.h"

#include "core/base/Error.h"
#include "core/team/server/Postgres.h"

namespace spanbench {

namespace {

constexpr const char* schemaOwnership = "SELECT pg_has_role(nspowner, 'USAGE'), has_schema_privilege(oid, 'USAGE') "
                                        "FROM pg_namespace WHERE nspname = 'spanbench'";

qint64 serverVersion(Postgres& server, size_t newest)
{
    Rows row = server.run("SELECT version FROM spanbench.meta");
    const qint64 version = row.next() ? row.number(0) : 0;
    if (version > qint64(newest))
        throw Error(Error::External,
                    tr("The team server was set up by a newer Spanbench (version %1; this one knows up to %2). Update "
                       "Spanbench.")
                        .arg(version)
                        .arg(newest));
    return version;
}

} // namespace

// The owner is the judge, whom no policy binds. `stamp` is the transaction that wrote a row. Users' text is bytea,
// which holds any character whatever the database's encoding.
const std::vector<std::string>& serverMigrations()
{
    static const std::vector<std::string> scripts = {R"sql(
CREATE TABLE datasets (uid bytea PRIMARY KEY, name bytea NOT NULL, ontology bytea NOT NULL, issue bigint NOT NULL);
CREATE TABLE documents (
    dataset bytea REFERENCES datasets, position integer, uid bytea NOT NULL, name bytea NOT NULL,
    numeric_name boolean NOT NULL, split bytea NOT NULL, group_name bytea NOT NULL, text bytea NOT NULL,
    PRIMARY KEY (dataset, position)
);
CREATE TABLE rounds (
    uid bytea PRIMARY KEY, dataset bytea NOT NULL REFERENCES datasets, name bytea NOT NULL, judge bytea NOT NULL,
    starting_point bytea NOT NULL, ordinal serial
);
CREATE TABLE layers (
    uid bytea PRIMARY KEY, dataset bytea NOT NULL REFERENCES datasets, round bytea REFERENCES rounds,
    name bytea NOT NULL, role integer NOT NULL, merge_gap integer NOT NULL, login name, ordinal serial,
    UNIQUE (round, login)
);
CREATE TABLE assignments (layer bytea REFERENCES layers, position integer, PRIMARY KEY (layer, position));
-- Every version that was sent. No member can change or remove one.
CREATE TABLE copies (
    layer bytea NOT NULL REFERENCES layers, position integer NOT NULL, lineage bytea NOT NULL, changed bigint NOT NULL,
    state integer NOT NULL CHECK (state BETWEEN 0 AND 4), spans bytea NOT NULL,
    stamp xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE UNIQUE INDEX ON copies (layer, position, sha256(lineage));
CREATE TABLE comments (
    uid bytea PRIMARY KEY, round bytea NOT NULL REFERENCES rounds, position integer NOT NULL, start integer NOT NULL,
    stop integer NOT NULL, layer bytea REFERENCES layers, author bytea NOT NULL, time bigint NOT NULL,
    text bytea NOT NULL, opened boolean NOT NULL DEFAULT false, stamp xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE TABLE rulings (
    round bytea REFERENCES rounds, position integer, content bytea NOT NULL,
    stamp xid8 NOT NULL DEFAULT pg_current_xact_id(), PRIMARY KEY (round, position)
);
-- The gold of the documents whose rulings the judge has shared.
CREATE TABLE verdicts (
    round bytea REFERENCES rounds, position integer, spans bytea,
    stamp xid8 NOT NULL DEFAULT pg_current_xact_id(), PRIMARY KEY (round, position)
);
CREATE INDEX ON copies (stamp);
CREATE INDEX ON comments (stamp);
CREATE INDEX ON rulings (stamp);
CREATE INDEX ON verdicts (stamp);

ALTER TABLE datasets ENABLE ROW LEVEL SECURITY;
ALTER TABLE documents ENABLE ROW LEVEL SECURITY;
ALTER TABLE rounds ENABLE ROW LEVEL SECURITY;
ALTER TABLE layers ENABLE ROW LEVEL SECURITY;
ALTER TABLE assignments ENABLE ROW LEVEL SECURITY;
ALTER TABLE copies ENABLE ROW LEVEL SECURITY;
ALTER TABLE comments ENABLE ROW LEVEL SECURITY;
ALTER TABLE rulings ENABLE ROW LEVEL SECURITY;
ALTER TABLE verdicts ENABLE ROW LEVEL SECURITY;

-- Each of the others reads `layers` through this one.
CREATE POLICY own ON layers FOR SELECT USING (login = current_user AND round IS NOT NULL);
CREATE POLICY own ON datasets FOR SELECT USING (uid IN (SELECT dataset FROM layers));
CREATE POLICY own ON rounds FOR SELECT USING (uid IN (SELECT round FROM layers));
CREATE POLICY own ON assignments FOR SELECT USING (layer IN (SELECT uid FROM layers));
CREATE POLICY own ON copies FOR SELECT USING (layer IN (SELECT uid FROM layers));
CREATE POLICY assigned ON documents FOR SELECT USING (EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE l.dataset = documents.dataset AND a.position = documents.position));
CREATE POLICY assigned ON verdicts FOR SELECT USING (EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE l.round = verdicts.round AND a.position = verdicts.position));
CREATE POLICY own_or_opened ON comments FOR SELECT USING (layer IN (SELECT uid FROM layers) OR opened AND EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE l.round = comments.round AND a.position = comments.position));
CREATE POLICY write ON copies FOR INSERT WITH CHECK (EXISTS (
    SELECT FROM assignments a WHERE a.layer = copies.layer AND a.position = copies.position));
CREATE POLICY write ON comments FOR INSERT WITH CHECK (EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE (l.uid, l.round, l.name, a.position) = (comments.layer, comments.round, comments.author, comments.position)));
)sql",
                                                     R"sql(
-- `ontology` stays as it is from here on, and explains the rows that have no `labels`.
ALTER TABLE datasets ADD history bytea;
ALTER TABLE copies ADD labels bytea;
ALTER TABLE verdicts ADD labels bytea;
ALTER TABLE rulings ADD labels bytea, ADD lineage bytea;
CREATE TABLE removals (
    dataset bytea REFERENCES datasets, position integer, removed boolean NOT NULL,
    stamp xid8 NOT NULL DEFAULT pg_current_xact_id(),
    PRIMARY KEY (dataset, position)
);
CREATE INDEX ON removals (stamp);
-- One for each sync that wrote. A project that misses one which it has seen knows that the server was restored.
CREATE TABLE receipts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    uid uuid NOT NULL, stamp xid8 NOT NULL DEFAULT pg_current_xact_id()
);
INSERT INTO receipts (uid) VALUES (gen_random_uuid());
-- Only members can reach the schema, so this means each of them, present and future.
GRANT SELECT, INSERT (uid) ON receipts TO PUBLIC;
GRANT INSERT (labels) ON copies TO PUBLIC;
ALTER TABLE documents ADD time_codes bytea; -- JSON members
ALTER TABLE removals ADD absence integer NOT NULL DEFAULT 1 CHECK (absence BETWEEN 0 AND 3);
ALTER TABLE rounds ADD suggestions boolean NOT NULL DEFAULT false;
ALTER TABLE copies DROP CONSTRAINT copies_state_check, ADD CHECK (state BETWEEN 0 AND 5);

-- `turns` is odd once a person has left, or a document has been taken from them.
ALTER TABLE layers ADD person bytea, ADD turns bigint NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD turns bigint NOT NULL DEFAULT 0, ADD stamp xid8 NOT NULL DEFAULT pg_current_xact_id();
CREATE INDEX ON assignments (stamp);
ALTER TABLE verdicts ADD reasons bytea;
ALTER TABLE comments ADD readers bytea[] NOT NULL DEFAULT '{}', ADD sends_back boolean NOT NULL DEFAULT false;
-- A round's settings, its expert and its calibration documents, as JSON. No member is granted this.
CREATE TABLE round_secrets (round bytea PRIMARY KEY REFERENCES rounds, content bytea NOT NULL);
ALTER TABLE round_secrets ENABLE ROW LEVEL SECURITY;
ALTER POLICY assigned ON verdicts USING (EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE l.round = verdicts.round AND a.position = verdicts.position AND a.turns % 2 = 0));
ALTER POLICY own_or_opened ON comments USING (
    layer IN (SELECT uid FROM layers) OR readers && ARRAY(SELECT uid FROM layers) OR opened AND EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE l.round = comments.round AND a.position = comments.position AND a.turns % 2 = 0));
ALTER POLICY write ON comments WITH CHECK (EXISTS (
    SELECT FROM assignments a JOIN layers l ON l.uid = a.layer
    WHERE (l.uid, l.round, coalesce(l.person, l.name), a.position)
        = (comments.layer, comments.round, comments.author, comments.position)));
)sql"};
    return scripts;
}

void migrateServer(Postgres& server, const std::vector<std::string>& scripts)
{
    server.runScript("BEGIN");
    if (Rows schema = server.run(schemaOwnership); schema.next() && schema.number(0) == 0)
        throw Error(
            Error::Refused,
            tr("This database's projects belong to another judge. Connect as that role, or use another database."));
    if (!server.run(schemaOwnership).next())
        server.runScript("CREATE SCHEMA spanbench");
    server.runScript("SET LOCAL search_path = spanbench, pg_catalog, pg_temp; CREATE TABLE IF NOT EXISTS meta (version "
                     "integer NOT NULL); LOCK TABLE meta");
    for (auto step = size_t(serverVersion(server, scripts.size())); step < scripts.size(); ++step)
        server.runScript(scripts[step]);
    server.runScript("DELETE FROM meta; INSERT INTO meta VALUES (" + std::to_string(scripts.size()) + "); COMMIT");
}

bool checkServer(Postgres& server, const std::vector<std::string>& scripts)
{
    Rows schema = server.run(schemaOwnership);
    if (!schema.next())
        throw Error(Error::External, tr("Nothing has been published to this database."));
    if (schema.number(1) == 0)
        throw Error(Error::Refused, tr("This role is not a member. Ask the judge to add it."));
    const bool judge = schema.number(0) != 0;
    if (serverVersion(server, scripts.size()) < std::ssize(scripts)) {
        if (!judge)
            throw Error(Error::External,
                        tr("The team server is older than this Spanbench. It is updated when the judge syncs with a "
                           "Spanbench as new."));
        migrateServer(server, scripts);
    }
    return judge;
}

void grantMembership(Postgres& server, const QString& login)
{
    const std::string role = server.identifier(login);
    server.runScript(
        "GRANT USAGE ON SCHEMA spanbench TO " + role +
        "; GRANT SELECT ON meta, datasets, documents, rounds, layers, assignments, copies, comments, verdicts TO " +
        role + "; GRANT INSERT (layer, position, lineage, changed, state, spans) ON copies TO " + role +
        "; GRANT INSERT (uid, round, position, start, stop, layer, author, time, text) ON comments TO " + role);
}

} // namespace spanbench
