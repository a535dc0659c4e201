-- A team server of schema 1, as pg_dump wrote it beside the projects in this folder.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA spanbench;
ALTER SCHEMA spanbench OWNER TO judge;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE spanbench.assignments (
    layer bytea NOT NULL,
    "position" integer NOT NULL
);
ALTER TABLE spanbench.assignments OWNER TO judge;
CREATE TABLE spanbench.comments (
    uid bytea NOT NULL,
    round bytea NOT NULL,
    "position" integer NOT NULL,
    start integer NOT NULL,
    stop integer NOT NULL,
    layer bytea,
    author bytea NOT NULL,
    "time" bigint NOT NULL,
    text bytea NOT NULL,
    opened boolean DEFAULT false NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL
);
ALTER TABLE spanbench.comments OWNER TO judge;
CREATE TABLE spanbench.copies (
    layer bytea NOT NULL,
    "position" integer NOT NULL,
    lineage bytea NOT NULL,
    changed bigint NOT NULL,
    state integer NOT NULL,
    spans bytea NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL,
    CONSTRAINT copies_state_check CHECK (((state >= 0) AND (state <= 4)))
);
ALTER TABLE spanbench.copies OWNER TO judge;
CREATE TABLE spanbench.datasets (
    uid bytea NOT NULL,
    name bytea NOT NULL,
    ontology bytea NOT NULL,
    issue bigint NOT NULL
);
ALTER TABLE spanbench.datasets OWNER TO judge;
CREATE TABLE spanbench.documents (
    dataset bytea NOT NULL,
    "position" integer NOT NULL,
    uid bytea NOT NULL,
    name bytea NOT NULL,
    numeric_name boolean NOT NULL,
    split bytea NOT NULL,
    group_name bytea NOT NULL,
    text bytea NOT NULL
);
ALTER TABLE spanbench.documents OWNER TO judge;
CREATE TABLE spanbench.layers (
    uid bytea NOT NULL,
    dataset bytea NOT NULL,
    round bytea,
    name bytea NOT NULL,
    role integer NOT NULL,
    merge_gap integer NOT NULL,
    login name,
    ordinal integer NOT NULL
);
ALTER TABLE spanbench.layers OWNER TO judge;
CREATE SEQUENCE spanbench.layers_ordinal_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER TABLE spanbench.layers_ordinal_seq OWNER TO judge;
ALTER SEQUENCE spanbench.layers_ordinal_seq OWNED BY spanbench.layers.ordinal;
CREATE TABLE spanbench.meta (
    version integer NOT NULL
);
ALTER TABLE spanbench.meta OWNER TO judge;
CREATE TABLE spanbench.rounds (
    uid bytea NOT NULL,
    dataset bytea NOT NULL,
    name bytea NOT NULL,
    judge bytea NOT NULL,
    starting_point bytea NOT NULL,
    ordinal integer NOT NULL
);
ALTER TABLE spanbench.rounds OWNER TO judge;
CREATE SEQUENCE spanbench.rounds_ordinal_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER TABLE spanbench.rounds_ordinal_seq OWNER TO judge;
ALTER SEQUENCE spanbench.rounds_ordinal_seq OWNED BY spanbench.rounds.ordinal;
CREATE TABLE spanbench.rulings (
    round bytea NOT NULL,
    "position" integer NOT NULL,
    content bytea NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL
);
ALTER TABLE spanbench.rulings OWNER TO judge;
CREATE TABLE spanbench.verdicts (
    round bytea NOT NULL,
    "position" integer NOT NULL,
    spans bytea,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL
);
ALTER TABLE spanbench.verdicts OWNER TO judge;
ALTER TABLE ONLY spanbench.layers ALTER COLUMN ordinal SET DEFAULT nextval('spanbench.layers_ordinal_seq'::regclass);
ALTER TABLE ONLY spanbench.rounds ALTER COLUMN ordinal SET DEFAULT nextval('spanbench.rounds_ordinal_seq'::regclass);
INSERT INTO spanbench.assignments VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', 0);
INSERT INTO spanbench.assignments VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', 1);
INSERT INTO spanbench.assignments VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', 0);
INSERT INTO spanbench.assignments VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', 1);
INSERT INTO spanbench.assignments VALUES ('\x4f97fcaf737041e9b8a018bc84093123', 0);
INSERT INTO spanbench.assignments VALUES ('\x4f97fcaf737041e9b8a018bc84093123', 1);
INSERT INTO spanbench.copies VALUES ('\xa9b3e632eeaf4d1bb55907020faf84b7', 0, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\xa9b3e632eeaf4d1bb55907020faf84b7', 1, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', 0, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', 1, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', 0, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', 1, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\x4f97fcaf737041e9b8a018bc84093123', 0, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\x4f97fcaf737041e9b8a018bc84093123', 1, '\x', 0, 0, '\x', '729');
INSERT INTO spanbench.copies VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', 0, '\x5d6c9915c318cc8d', 1798228649696, 2, '\x0200030010050c', '737');
INSERT INTO spanbench.copies VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', 0, '\xd52165255c68170a', 1798228649567, 2, '\x0200030010090c', '738');
INSERT INTO spanbench.datasets VALUES ('\x17e0c1d0dc204d54b77c5fa56882d894', '\x64617461', '\x7b22737472756374757265223a226e6573746564222c2267756964656c696e6573223a2246726f6d20746865206465736b2e222c2273746f7265645f636c6f736564223a747275652c2273746f7265645f72657469726564223a5b7b226964223a322c22696e746f223a317d5d2c226c6162656c73223a5b7b226e616d65223a22504552534f4e222c2273746f7265645f6964223a307d2c7b226e616d65223a224c4f43222c2273746f7265645f6964223a317d2c7b226e616d65223a22574f524b222c2273746f7265645f6964223a337d5d7d', 4);
INSERT INTO spanbench.documents VALUES ('\x17e0c1d0dc204d54b77c5fa56882d894', 0, '\x4282212e161d4431bfa4baf100000000', '\x61', false, '\x', '\x', '\x4f736b206d6574205461766520617420496c64726120426179');
INSERT INTO spanbench.documents VALUES ('\x17e0c1d0dc204d54b77c5fa56882d894', 1, '\x4282212e161d4431bfa4baf100000001', '\x62', false, '\x', '\x', '\x54617665206c656674');
INSERT INTO spanbench.layers VALUES ('\xa9b3e632eeaf4d1bb55907020faf84b7', '\x17e0c1d0dc204d54b77c5fa56882d894', NULL, '\x7465787473', 0, 0, NULL, 1);
INSERT INTO spanbench.layers VALUES ('\x3f5c98470e9f4e3c8e353e1ca8f455f2', '\x17e0c1d0dc204d54b77c5fa56882d894', '\x169171feb69746e7b4918ac54aaed0ff', '\x42', 1, 0, NULL, 3);
INSERT INTO spanbench.layers VALUES ('\x4f97fcaf737041e9b8a018bc84093123', '\x17e0c1d0dc204d54b77c5fa56882d894', '\x169171feb69746e7b4918ac54aaed0ff', '\x43', 1, 0, NULL, 4);
INSERT INTO spanbench.layers VALUES ('\xb9d9d38c6faa4f96a824a9c0d862f742', '\x17e0c1d0dc204d54b77c5fa56882d894', '\x169171feb69746e7b4918ac54aaed0ff', '\x41', 1, 0, 'ann', 2);
INSERT INTO spanbench.meta VALUES (1);
INSERT INTO spanbench.rounds VALUES ('\x169171feb69746e7b4918ac54aaed0ff', '\x17e0c1d0dc204d54b77c5fa56882d894', '\x726f756e64', '\x6a75646765', '\x', 1);
INSERT INTO spanbench.rulings VALUES ('\x169171feb69746e7b4918ac54aaed0ff', 0, '\x7b2272756c696e6773223a5b7b227374617274223a31362c22656e64223a32352c227370616e73223a5b5b31362c32352c335d5d2c226163636570746564223a5b5d2c226261736973223a383932333338373933373836373939303532382c226d616a6f72697479223a66616c73652c22726561736f6e223a22227d5d2c226164646564223a5b5d2c2273747275636b223a5b5d7d', '739');
SELECT pg_catalog.setval('spanbench.layers_ordinal_seq', 4, true);
SELECT pg_catalog.setval('spanbench.rounds_ordinal_seq', 1, true);
ALTER TABLE ONLY spanbench.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (layer, "position");
ALTER TABLE ONLY spanbench.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY spanbench.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY spanbench.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (dataset, "position");
ALTER TABLE ONLY spanbench.layers
    ADD CONSTRAINT layers_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY spanbench.layers
    ADD CONSTRAINT layers_round_login_key UNIQUE (round, login);
ALTER TABLE ONLY spanbench.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY spanbench.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (round, "position");
ALTER TABLE ONLY spanbench.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (round, "position");
CREATE INDEX comments_stamp_idx ON spanbench.comments USING btree (stamp);
CREATE UNIQUE INDEX copies_layer_position_sha256_idx ON spanbench.copies USING btree (layer, "position", sha256(lineage));
CREATE INDEX copies_stamp_idx ON spanbench.copies USING btree (stamp);
CREATE INDEX rulings_stamp_idx ON spanbench.rulings USING btree (stamp);
CREATE INDEX verdicts_stamp_idx ON spanbench.verdicts USING btree (stamp);
ALTER TABLE ONLY spanbench.assignments
    ADD CONSTRAINT assignments_layer_fkey FOREIGN KEY (layer) REFERENCES spanbench.layers(uid);
ALTER TABLE ONLY spanbench.comments
    ADD CONSTRAINT comments_layer_fkey FOREIGN KEY (layer) REFERENCES spanbench.layers(uid);
ALTER TABLE ONLY spanbench.comments
    ADD CONSTRAINT comments_round_fkey FOREIGN KEY (round) REFERENCES spanbench.rounds(uid);
ALTER TABLE ONLY spanbench.copies
    ADD CONSTRAINT copies_layer_fkey FOREIGN KEY (layer) REFERENCES spanbench.layers(uid);
ALTER TABLE ONLY spanbench.documents
    ADD CONSTRAINT documents_dataset_fkey FOREIGN KEY (dataset) REFERENCES spanbench.datasets(uid);
ALTER TABLE ONLY spanbench.layers
    ADD CONSTRAINT layers_dataset_fkey FOREIGN KEY (dataset) REFERENCES spanbench.datasets(uid);
ALTER TABLE ONLY spanbench.layers
    ADD CONSTRAINT layers_round_fkey FOREIGN KEY (round) REFERENCES spanbench.rounds(uid);
ALTER TABLE ONLY spanbench.rounds
    ADD CONSTRAINT rounds_dataset_fkey FOREIGN KEY (dataset) REFERENCES spanbench.datasets(uid);
ALTER TABLE ONLY spanbench.rulings
    ADD CONSTRAINT rulings_round_fkey FOREIGN KEY (round) REFERENCES spanbench.rounds(uid);
ALTER TABLE ONLY spanbench.verdicts
    ADD CONSTRAINT verdicts_round_fkey FOREIGN KEY (round) REFERENCES spanbench.rounds(uid);
CREATE POLICY assigned ON spanbench.documents FOR SELECT USING ((EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.dataset = documents.dataset) AND (a."position" = documents."position")))));
CREATE POLICY assigned ON spanbench.verdicts FOR SELECT USING ((EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.round = verdicts.round) AND (a."position" = verdicts."position")))));
ALTER TABLE spanbench.assignments ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.comments ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.copies ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.datasets ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.documents ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.layers ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON spanbench.assignments FOR SELECT USING ((layer IN ( SELECT layers.uid
   FROM spanbench.layers)));
CREATE POLICY own ON spanbench.copies FOR SELECT USING ((layer IN ( SELECT layers.uid
   FROM spanbench.layers)));
CREATE POLICY own ON spanbench.datasets FOR SELECT USING ((uid IN ( SELECT layers.dataset
   FROM spanbench.layers)));
CREATE POLICY own ON spanbench.layers FOR SELECT USING (((login = CURRENT_USER) AND (round IS NOT NULL)));
CREATE POLICY own ON spanbench.rounds FOR SELECT USING ((uid IN ( SELECT layers.round
   FROM spanbench.layers)));
CREATE POLICY own_or_opened ON spanbench.comments FOR SELECT USING (((layer IN ( SELECT layers.uid
   FROM spanbench.layers)) OR (opened AND (EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.round = comments.round) AND (a."position" = comments."position")))))));
ALTER TABLE spanbench.rounds ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.rulings ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.verdicts ENABLE ROW LEVEL SECURITY;
CREATE POLICY write ON spanbench.comments FOR INSERT WITH CHECK ((EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.uid = comments.layer) AND (l.round = comments.round) AND (l.name = comments.author) AND (a."position" = comments."position")))));
CREATE POLICY write ON spanbench.copies FOR INSERT WITH CHECK ((EXISTS ( SELECT
   FROM spanbench.assignments a
  WHERE ((a.layer = copies.layer) AND (a."position" = copies."position")))));
GRANT USAGE ON SCHEMA spanbench TO ann;
GRANT SELECT ON TABLE spanbench.assignments TO ann;
GRANT SELECT ON TABLE spanbench.comments TO ann;
GRANT INSERT(uid) ON TABLE spanbench.comments TO ann;
GRANT INSERT(round) ON TABLE spanbench.comments TO ann;
GRANT INSERT("position") ON TABLE spanbench.comments TO ann;
GRANT INSERT(start) ON TABLE spanbench.comments TO ann;
GRANT INSERT(stop) ON TABLE spanbench.comments TO ann;
GRANT INSERT(layer) ON TABLE spanbench.comments TO ann;
GRANT INSERT(author) ON TABLE spanbench.comments TO ann;
GRANT INSERT("time") ON TABLE spanbench.comments TO ann;
GRANT INSERT(text) ON TABLE spanbench.comments TO ann;
GRANT SELECT ON TABLE spanbench.copies TO ann;
GRANT INSERT(layer) ON TABLE spanbench.copies TO ann;
GRANT INSERT("position") ON TABLE spanbench.copies TO ann;
GRANT INSERT(lineage) ON TABLE spanbench.copies TO ann;
GRANT INSERT(changed) ON TABLE spanbench.copies TO ann;
GRANT INSERT(state) ON TABLE spanbench.copies TO ann;
GRANT INSERT(spans) ON TABLE spanbench.copies TO ann;
GRANT SELECT ON TABLE spanbench.datasets TO ann;
GRANT SELECT ON TABLE spanbench.documents TO ann;
GRANT SELECT ON TABLE spanbench.layers TO ann;
GRANT SELECT ON TABLE spanbench.meta TO ann;
GRANT SELECT ON TABLE spanbench.rounds TO ann;
GRANT SELECT ON TABLE spanbench.verdicts TO ann;
