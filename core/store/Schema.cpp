#include "core/store/ProjectFile.h"

namespace spanbench::store {

// `key` columns are rowKey(dataset, layer or round, document index). `extra` and `remarks` hold JSON members.
const std::vector<std::string>& migrations()
{
    static const std::vector<std::string> scripts = {R"sql(
CREATE TABLE project (
    uid BLOB NOT NULL,
    created INTEGER NOT NULL,
    private INTEGER NOT NULL DEFAULT 0 -- 1: its text goes to no other machine
);

CREATE TABLE allowed_hosts (host TEXT PRIMARY KEY);

CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    ontology TEXT NOT NULL
);

CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    uid BLOB NOT NULL,
    name TEXT NOT NULL,
    numeric_name INTEGER NOT NULL,
    split TEXT NOT NULL,
    imported_split TEXT, -- once it has been given another
    group_name TEXT NOT NULL,
    text TEXT NOT NULL,
    extra TEXT NOT NULL
);

CREATE TABLE layers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid BLOB NOT NULL UNIQUE,
    dataset INTEGER NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    role INTEGER NOT NULL,
    source TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    merge_gap INTEGER NOT NULL,
    min_confidence INTEGER NOT NULL, -- per cent
    parent INTEGER NOT NULL, -- the run of which this is a stage; else 0
    created INTEGER NOT NULL,
    UNIQUE (dataset, name)
);

CREATE TABLE annotations (
    key INTEGER PRIMARY KEY,
    state INTEGER NOT NULL,
    fidelity INTEGER NOT NULL,
    dropped INTEGER NOT NULL,
    changed INTEGER NOT NULL DEFAULT 0,
    lineage BLOB NOT NULL DEFAULT x'', -- 8 random bytes for each revision since the import
    spans BLOB NOT NULL,
    remarks BLOB NOT NULL,
    extra TEXT -- NULL: the document's
);

-- What a layer held before it was edited, for as long as it differs.
CREATE TABLE originals (key INTEGER PRIMARY KEY, state INTEGER NOT NULL, spans BLOB NOT NULL);

CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid BLOB NOT NULL,
    author TEXT NOT NULL,
    time INTEGER NOT NULL,
    title TEXT NOT NULL,
    scope INTEGER NOT NULL, -- an annotator's layer, which has its own undo; else 0
    standing INTEGER NOT NULL -- 0 in effect, 1 undone, 2 undone and past redoing, 3 in effect and past undoing
);
CREATE INDEX edits_by_standing ON edits (scope, standing, id);

CREATE TABLE changes (
    edit INTEGER NOT NULL REFERENCES edits ON DELETE CASCADE,
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    document INTEGER NOT NULL,
    state_before INTEGER NOT NULL,
    state_after INTEGER NOT NULL,
    removed BLOB NOT NULL,
    added BLOB NOT NULL
);
CREATE INDEX changes_by_edit ON changes (edit);
CREATE TABLE ontology_changes (
    edit INTEGER PRIMARY KEY REFERENCES edits ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets,
    before TEXT NOT NULL,
    after TEXT NOT NULL
);
-- As in the dataset's ontology, so that reading spans need not parse that.
CREATE TABLE retired_labels (
    dataset INTEGER NOT NULL REFERENCES datasets,
    label INTEGER NOT NULL,
    successor INTEGER NOT NULL,
    PRIMARY KEY (dataset, label)
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid BLOB NOT NULL UNIQUE,
    dataset INTEGER NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    judge TEXT NOT NULL,
    starting_point TEXT NOT NULL,
    packet INTEGER NOT NULL, -- 1: this project is one annotator's share
    issue INTEGER NOT NULL -- rises with each packet that the judge writes
);
-- A member's documents are those that their layer lists.
CREATE TABLE members (
    layer INTEGER PRIMARY KEY REFERENCES layers,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    merged INTEGER NOT NULL
);
CREATE TABLE round_documents (
    key INTEGER PRIMARY KEY,
    position INTEGER NOT NULL, -- in the judge's dataset
    shared BLOB -- the verdict, once the annotators may see it
);
-- The judge's decisions on one document, as JSON.
CREATE TABLE decisions (key INTEGER PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE decision_changes (
    edit INTEGER NOT NULL REFERENCES edits ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    document INTEGER NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL
);
CREATE INDEX decision_changes_by_edit ON decision_changes (edit);
CREATE TABLE comments (
    uid BLOB PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    document INTEGER NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    layer INTEGER NOT NULL, -- the author's; 0 for the judge, -1 for an annotator whose layer is not here
    author TEXT NOT NULL,
    time INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX comments_by_document ON comments (round, document);
-- Versions of an annotator's work that diverged from the one in `annotations`.
CREATE TABLE copies (
    key INTEGER NOT NULL,
    lineage BLOB NOT NULL,
    changed INTEGER NOT NULL,
    state INTEGER NOT NULL,
    spans BLOB NOT NULL,
    set_aside INTEGER NOT NULL,
    PRIMARY KEY (key, lineage)
);

-- One row while the project syncs with a team server.
CREATE TABLE team_link (connection TEXT NOT NULL, cursor INTEGER NOT NULL, own_stamp INTEGER NOT NULL);
CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, kind INTEGER NOT NULL, key INTEGER NOT NULL);
CREATE INDEX outbox_by_key ON outbox (kind, key);
CREATE TABLE team_known (uid BLOB PRIMARY KEY);
-- The decisions as the server last had them.
CREATE TABLE team_rulings (key INTEGER PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE runs (
    layer INTEGER PRIMARY KEY REFERENCES layers ON DELETE CASCADE,
    settings TEXT NOT NULL,
    system_prompt TEXT NOT NULL,
    user_template TEXT NOT NULL,
    verify_prompt TEXT NOT NULL,
    correct_prompt TEXT NOT NULL,
    chunks INTEGER NOT NULL,
    ending INTEGER NOT NULL,
    message TEXT NOT NULL
);

-- Every answer, or failure to get one. A document's latest is the one in use.
CREATE TABLE replies (
    id INTEGER PRIMARY KEY,
    layer INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    document INTEGER NOT NULL,
    last_document INTEGER NOT NULL, -- the agents ask about a group at once
    stage TEXT NOT NULL,
    message TEXT NOT NULL, -- the user's, where the run's template does not give it
    request BLOB NOT NULL, -- a digest of all that was asked
    reused INTEGER NOT NULL, -- 1: taken from another reply, at no cost
    time INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    model TEXT NOT NULL,
    finish_reason TEXT NOT NULL,
    error TEXT NOT NULL,
    parameters TEXT NOT NULL,
    text TEXT NOT NULL,
    reasoning TEXT NOT NULL
);
CREATE INDEX replies_by_document ON replies (layer, document, id);
CREATE INDEX replies_by_request ON replies (request);
CREATE TABLE experiments (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, definition TEXT NOT NULL);
CREATE TABLE trials (
    experiment INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    model TEXT NOT NULL, -- empty for a baseline
    configuration TEXT NOT NULL,
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE
);
CREATE TABLE dismissed_doubts (
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    document INTEGER NOT NULL,
    proposal BLOB NOT NULL, -- the spans to remove, ">", and those to add, in hexadecimal
    PRIMARY KEY (layer, document, proposal)
);
)sql",
                                                     R"sql(
-- What each label number stands for across machines.
CREATE TABLE label_uids (
    dataset INTEGER NOT NULL REFERENCES datasets,
    label INTEGER NOT NULL,
    uid TEXT NOT NULL,
    PRIMARY KEY (dataset, label)
);
CREATE TABLE ontology_histories (dataset INTEGER PRIMARY KEY REFERENCES datasets, content TEXT NOT NULL);
DROP TRIGGER IF EXISTS outbox_ontology;
ALTER TABLE team_link ADD seen_receipt TEXT NOT NULL DEFAULT '';
ALTER TABLE team_link ADD own_receipt TEXT NOT NULL DEFAULT '';
ALTER TABLE team_rulings ADD lineage BLOB NOT NULL DEFAULT x'';
ALTER TABLE rounds ADD suggestions INTEGER NOT NULL DEFAULT 0; -- 1: the judge allows them

-- What each file held when it was last taken in, so that its later changes can be told from the user's.
CREATE TABLE imported_files (
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    path TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (layer, path)
);
CREATE TABLE imported_ontologies (dataset INTEGER PRIMARY KEY REFERENCES datasets, content TEXT NOT NULL);
-- Suggestions that an edit turned down. They stay away for as long as it is in effect.
CREATE TABLE rejections (
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    document INTEGER NOT NULL,
    edit INTEGER NOT NULL REFERENCES edits ON DELETE CASCADE,
    spans BLOB NOT NULL,
    PRIMARY KEY (layer, document, edit)
) WITHOUT ROWID;
CREATE INDEX rejections_by_edit ON rejections (edit);
-- They keep their rows and their places, so that undo can bring them back.
CREATE TABLE removed_documents (key INTEGER PRIMARY KEY);
CREATE TABLE record_changes (
    edit INTEGER PRIMARY KEY REFERENCES edits ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets,
    content BLOB NOT NULL -- compressed JSON
);
CREATE TABLE split_changes (
    edit INTEGER PRIMARY KEY REFERENCES edits ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets,
    content BLOB NOT NULL -- every document's split before and after, compressed
);
-- Parts of input_tokens and output_tokens.
ALTER TABLE replies ADD cache_read_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replies ADD cache_write_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replies ADD reasoning_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE removed_documents ADD absence INTEGER NOT NULL DEFAULT 1; -- see Absence

ALTER TABLE members ADD person TEXT NOT NULL DEFAULT ''; -- empty: see personOfLayer()
ALTER TABLE members ADD turns INTEGER NOT NULL DEFAULT 0; -- see isTakenAway()
ALTER TABLE members ADD read_guide TEXT NOT NULL DEFAULT ''; -- the guideText() that they know
ALTER TABLE rounds ADD settings TEXT NOT NULL DEFAULT ''; -- how its documents were chosen, as JSON
ALTER TABLE rounds ADD expert BLOB NOT NULL DEFAULT x''; -- a layer's uid
ALTER TABLE round_documents ADD calibration INTEGER NOT NULL DEFAULT 0;
ALTER TABLE round_documents ADD reasons TEXT NOT NULL DEFAULT ''; -- for the shared verdict, as JSON
CREATE INDEX round_documents_by_position ON round_documents (position);
-- Documents that were given to a member, or taken from them, after the round began.
CREATE TABLE reassignments (key INTEGER PRIMARY KEY, turns INTEGER NOT NULL);
ALTER TABLE comments ADD readers TEXT NOT NULL DEFAULT ''; -- layers, with commas between them
ALTER TABLE comments ADD sends_back INTEGER NOT NULL DEFAULT 0;
-- What rounds have published into gold, so that its later edits can be told from theirs. The latest row counts whose
-- edit is in effect, or that has none.
CREATE TABLE publications (
    layer INTEGER NOT NULL REFERENCES layers ON DELETE CASCADE,
    document INTEGER NOT NULL,
    edit INTEGER NOT NULL,
    round INTEGER NOT NULL,
    state INTEGER NOT NULL,
    spans BLOB NOT NULL,
    PRIMARY KEY (layer, document, edit)
) WITHOUT ROWID;
ALTER TABLE layers ADD published INTEGER NOT NULL DEFAULT 0; -- when a round last published into it
UPDATE layers SET published = created WHERE role = 0 AND source = '' AND EXISTS (
    SELECT 1 FROM annotations WHERE key >= id << 32 AND key < (id + 1) << 32
    AND instr(spans, CAST('"provenance"' AS BLOB)));
INSERT INTO publications SELECT id, a.key & 0xFFFFFFFF, 0, 0, coalesce(o.state, a.state), coalesce(o.spans, a.spans)
    FROM layers JOIN annotations a ON a.key >= id << 32 AND a.key < (id + 1) << 32 LEFT JOIN originals o USING (key)
    WHERE published != 0 AND coalesce(o.state, a.state) != 0;

-- The versions of a dataset's prompts. Once one has been run, nothing changes but its prompt's name.
CREATE TABLE prompts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER NOT NULL REFERENCES datasets,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    parent INTEGER NOT NULL, -- the number of the version that it was made from, or 0
    note TEXT NOT NULL,
    content TEXT NOT NULL, -- JSON, with the keys of a run's settings
    UNIQUE (dataset, name, number)
);
ALTER TABLE runs ADD prompt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD example_pool TEXT NOT NULL DEFAULT ''; -- see ExamplePool
-- A look outlives its run, or removing the run would undo it.
CREATE TABLE test_looks (dataset INTEGER NOT NULL REFERENCES datasets, layer INTEGER NOT NULL, name TEXT NOT NULL);
INSERT INTO test_looks SELECT dataset, id, name FROM layers JOIN runs ON layer = id WHERE instr(settings, '"split":"test"');
CREATE TABLE improvements (dataset INTEGER PRIMARY KEY REFERENCES datasets, content TEXT NOT NULL);
)sql"};
    return scripts;
}

} // namespace spanbench::store
