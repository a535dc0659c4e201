-- A team server, as pg_dump wrote it beside the projects in this folder.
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
    "position" integer NOT NULL,
    turns bigint DEFAULT 0 NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL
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
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL,
    readers bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    sends_back boolean DEFAULT false NOT NULL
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
    labels bytea,
    CONSTRAINT copies_state_check CHECK (((state >= 0) AND (state <= 5)))
);
ALTER TABLE spanbench.copies OWNER TO judge;
CREATE TABLE spanbench.datasets (
    uid bytea NOT NULL,
    name bytea NOT NULL,
    ontology bytea NOT NULL,
    issue bigint NOT NULL,
    history bytea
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
    text bytea NOT NULL,
    time_codes bytea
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
    ordinal integer NOT NULL,
    person bytea,
    turns bigint DEFAULT 0 NOT NULL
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
CREATE TABLE spanbench.receipts (
    id bigint NOT NULL,
    uid uuid NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL
);
ALTER TABLE spanbench.receipts OWNER TO judge;
ALTER TABLE spanbench.receipts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME spanbench.receipts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE spanbench.removals (
    dataset bytea NOT NULL,
    "position" integer NOT NULL,
    removed boolean NOT NULL,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL,
    absence integer DEFAULT 1 NOT NULL,
    CONSTRAINT removals_absence_check CHECK (((absence >= 0) AND (absence <= 3)))
);
ALTER TABLE spanbench.removals OWNER TO judge;
CREATE TABLE spanbench.round_secrets (
    round bytea NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE spanbench.round_secrets OWNER TO judge;
CREATE TABLE spanbench.rounds (
    uid bytea NOT NULL,
    dataset bytea NOT NULL,
    name bytea NOT NULL,
    judge bytea NOT NULL,
    starting_point bytea NOT NULL,
    ordinal integer NOT NULL,
    suggestions boolean DEFAULT false NOT NULL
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
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL,
    labels bytea,
    lineage bytea
);
ALTER TABLE spanbench.rulings OWNER TO judge;
CREATE TABLE spanbench.verdicts (
    round bytea NOT NULL,
    "position" integer NOT NULL,
    spans bytea,
    stamp xid8 DEFAULT pg_current_xact_id() NOT NULL,
    labels bytea,
    reasons bytea
);
ALTER TABLE spanbench.verdicts OWNER TO judge;
ALTER TABLE ONLY spanbench.layers ALTER COLUMN ordinal SET DEFAULT nextval('spanbench.layers_ordinal_seq'::regclass);
ALTER TABLE ONLY spanbench.rounds ALTER COLUMN ordinal SET DEFAULT nextval('spanbench.rounds_ordinal_seq'::regclass);
INSERT INTO spanbench.assignments VALUES ('\xd30e20bf41ae4a4a9aefe75c41ac9c00', 0, 0, '729');
INSERT INTO spanbench.assignments VALUES ('\xd30e20bf41ae4a4a9aefe75c41ac9c00', 1, 0, '729');
INSERT INTO spanbench.assignments VALUES ('\x9e75404383904d179976c128603aa798', 0, 0, '729');
INSERT INTO spanbench.assignments VALUES ('\x9e75404383904d179976c128603aa798', 1, 0, '729');
INSERT INTO spanbench.assignments VALUES ('\x8a0c217f20dc490392bbb85c0266afc9', 0, 0, '729');
INSERT INTO spanbench.assignments VALUES ('\x8a0c217f20dc490392bbb85c0266afc9', 1, 0, '729');
INSERT INTO spanbench.copies VALUES ('\x46d97c783d8f4bf6854635bb678efb76', 0, '\x', 0, 0, '\x', '729', NULL);
INSERT INTO spanbench.copies VALUES ('\x46d97c783d8f4bf6854635bb678efb76', 1, '\x', 0, 0, '\x', '729', NULL);
INSERT INTO spanbench.copies VALUES ('\xd30e20bf41ae4a4a9aefe75c41ac9c00', 0, '\xcd75fe9ebfb9e204', 1798878262440, 2, '\x0110050c', '734', '\x5b7b226e756d626572223a332c22756964223a22333a6630623962616136303437643463376539353934343538663665653766613832222c226e616d65223a22574f524b227d5d');
INSERT INTO spanbench.copies VALUES ('\x9e75404383904d179976c128603aa798', 0, '\x4ac776f3cabae94b', 1798878262442, 2, '\x0110090c', '735', '\x5b7b226e756d626572223a332c22756964223a22333a6630623962616136303437643463376539353934343538663665653766613832222c226e616d65223a22574f524b227d5d');
INSERT INTO spanbench.copies VALUES ('\x8a0c217f20dc490392bbb85c0266afc9', 0, '\x496744ce072e84b8', 1798878262443, 2, '\x', '735', NULL);
INSERT INTO spanbench.datasets VALUES ('\x2dbc83465cae45edb0e802bad366a30a', '\x64617461', '\x', 3, '\x5b5b22222c22636c6f736564222c5b5b2232797270716930676a37656170222c313739383837383236323237382c747275655d5d2c5b5d5d2c5b22222c226f72646572222c5b5b223470383871706561686e3063222c313739383837383236323430392c5b22303a3631333535336361343336373431393062303066313535633433316638393835222c22313a3938616465313963363865393435666538336139366534626630663265663466222c22323a6261623838333334333334653438343838373263613238313834363535613734222c22333a6630623962616136303437643463376539353934343538663665653766613832225d5d5d2c5b2279796e767167616e6d633836225d5d2c5b22303a3631333535336361343336373431393062303066313535633433316638393835222c2266617465222c5b5b22317764316b786f786769767975222c313739383837383236323237382c747275655d5d2c5b5d5d2c5b22303a3631333535336361343336373431393062303066313535633433316638393835222c226e616d65222c5b5b2231696f64326e7a346e796a7572222c313739383837383236323237382c22504552225d5d2c5b5d5d2c5b22313a3938616465313963363865393435666538336139366534626630663265663466222c2266617465222c5b5b22326c7163673068666f76327063222c313739383837383236323237382c747275655d5d2c5b5d5d2c5b22313a3938616465313963363865393435666538336139366534626630663265663466222c226e616d65222c5b5b22316a3933797775797163746139222c313739383837383236323237382c224c4f43225d5d2c5b5d5d2c5b22323a6261623838333334333334653438343838373263613238313834363535613734222c2266617465222c5b5b22316a78696d753974346f663073222c313739383837383236323237382c747275655d5d2c5b5d5d2c5b22323a6261623838333334333334653438343838373263613238313834363535613734222c226e616d65222c5b5b22326874636e3939786d6b35357a222c313739383837383236323237382c224f5247225d5d2c5b5d5d2c5b22333a6630623962616136303437643463376539353934343538663665653766613832222c2266617465222c5b5b223238336734347a73386f317869222c313739383837383236323430392c747275655d5d2c5b5d5d2c5b22333a6630623962616136303437643463376539353934343538663665653766613832222c226e616d65222c5b5b2232666e6c6735393273306c6f74222c313739383837383236323430392c22574f524b225d5d2c5b5d5d5d');
INSERT INTO spanbench.documents VALUES ('\x2dbc83465cae45edb0e802bad366a30a', 0, '\x4c8346bcf9494c259476a86300000000', '\x61', false, '\x', '\x', '\x4f736b206d6574205461766520617420496c64726120426179', '\x');
INSERT INTO spanbench.documents VALUES ('\x2dbc83465cae45edb0e802bad366a30a', 1, '\x4c8346bcf9494c259476a86300000001', '\x62', false, '\x', '\x', '\x54617665206c656674', '\x');
INSERT INTO spanbench.layers VALUES ('\x46d97c783d8f4bf6854635bb678efb76', '\x2dbc83465cae45edb0e802bad366a30a', NULL, '\x7465787473', 0, 0, NULL, 1, NULL, 0);
INSERT INTO spanbench.layers VALUES ('\x9e75404383904d179976c128603aa798', '\x2dbc83465cae45edb0e802bad366a30a', '\xa6932b6fb9544b2c8d9c4799faa2ac1d', '\x42', 1, 0, NULL, 3, '\x42', 0);
INSERT INTO spanbench.layers VALUES ('\x8a0c217f20dc490392bbb85c0266afc9', '\x2dbc83465cae45edb0e802bad366a30a', '\xa6932b6fb9544b2c8d9c4799faa2ac1d', '\x43', 1, 0, NULL, 4, '\x43', 0);
INSERT INTO spanbench.layers VALUES ('\xd30e20bf41ae4a4a9aefe75c41ac9c00', '\x2dbc83465cae45edb0e802bad366a30a', '\xa6932b6fb9544b2c8d9c4799faa2ac1d', '\x41', 1, 0, 'ann', 2, '\x41', 0);
INSERT INTO spanbench.meta VALUES (2);
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (1, '58b4712c-7434-44d4-b9b1-b034c814cf4e', '728');
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (2, 'f6428e73-08d3-425e-89f6-8e91667d6c71', '729');
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (3, '3e59cf78-d43a-484a-8049-3dfdd9b7ef02', '733');
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (4, '3a767ac4-60a8-489d-8b6a-071ff9c80bdb', '734');
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (5, 'eeac108b-d3cc-4e26-8d39-2af6adcab612', '735');
INSERT INTO spanbench.receipts OVERRIDING SYSTEM VALUE VALUES (6, 'a97a2f0e-f5a0-4012-8292-1a033dc13875', '736');
INSERT INTO spanbench.round_secrets VALUES ('\xa6932b6fb9544b2c8d9c4799faa2ac1d', '\x7b2273657474696e6773223a227b5c2273706c69745c223a5c225c222c5c22776f7264735c223a5c225c222c5c2273616d706c655c223a302c5c227065725f646f63756d656e745c223a302c5c22636f6d6d6f6e5c223a302c5c226d697865645f696e5c223a307d222c22657870657274223a22222c2263616c6962726174696f6e223a5b5d7d');
INSERT INTO spanbench.rounds VALUES ('\xa6932b6fb9544b2c8d9c4799faa2ac1d', '\x2dbc83465cae45edb0e802bad366a30a', '\x726f756e64', '\x6a75646765', '\x', 1, false);
INSERT INTO spanbench.rulings VALUES ('\xa6932b6fb9544b2c8d9c4799faa2ac1d', 0, '\x7b2272756c696e6773223a5b7b227374617274223a31362c22656e64223a32352c227370616e73223a5b5b31362c32352c335d5d2c226163636570746564223a5b5d2c226261736973223a31363936343430363436383633353131393433392c226d616a6f72697479223a66616c73652c22726561736f6e223a22227d5d2c226164646564223a5b5d2c2273747275636b223a5b5d7d', '736', '\x5b7b226e756d626572223a332c22756964223a22333a6630623962616136303437643463376539353934343538663665653766613832222c226e616d65223a22574f524b227d5d', '\x9ec21ca40ebc6dc8');
INSERT INTO spanbench.verdicts VALUES ('\xa6932b6fb9544b2c8d9c4799faa2ac1d', 0, '\x0110090c', '736', '\x5b7b226e756d626572223a332c22756964223a22333a6630623962616136303437643463376539353934343538663665653766613832222c226e616d65223a22574f524b227d5d', '\x');
SELECT pg_catalog.setval('spanbench.layers_ordinal_seq', 4, true);
SELECT pg_catalog.setval('spanbench.receipts_id_seq', 6, true);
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
ALTER TABLE ONLY spanbench.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY spanbench.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (dataset, "position");
ALTER TABLE ONLY spanbench.round_secrets
    ADD CONSTRAINT round_secrets_pkey PRIMARY KEY (round);
ALTER TABLE ONLY spanbench.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY spanbench.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (round, "position");
ALTER TABLE ONLY spanbench.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (round, "position");
CREATE INDEX assignments_stamp_idx ON spanbench.assignments USING btree (stamp);
CREATE INDEX comments_stamp_idx ON spanbench.comments USING btree (stamp);
CREATE UNIQUE INDEX copies_layer_position_sha256_idx ON spanbench.copies USING btree (layer, "position", sha256(lineage));
CREATE INDEX copies_stamp_idx ON spanbench.copies USING btree (stamp);
CREATE INDEX removals_stamp_idx ON spanbench.removals USING btree (stamp);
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
ALTER TABLE ONLY spanbench.removals
    ADD CONSTRAINT removals_dataset_fkey FOREIGN KEY (dataset) REFERENCES spanbench.datasets(uid);
ALTER TABLE ONLY spanbench.round_secrets
    ADD CONSTRAINT round_secrets_round_fkey FOREIGN KEY (round) REFERENCES spanbench.rounds(uid);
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
  WHERE ((l.round = verdicts.round) AND (a."position" = verdicts."position") AND ((a.turns % (2)::bigint) = 0)))));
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
   FROM spanbench.layers)) OR (readers && ARRAY( SELECT layers.uid
   FROM spanbench.layers)) OR (opened AND (EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.round = comments.round) AND (a."position" = comments."position") AND ((a.turns % (2)::bigint) = 0)))))));
ALTER TABLE spanbench.round_secrets ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.rounds ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.rulings ENABLE ROW LEVEL SECURITY;
ALTER TABLE spanbench.verdicts ENABLE ROW LEVEL SECURITY;
CREATE POLICY write ON spanbench.comments FOR INSERT WITH CHECK ((EXISTS ( SELECT
   FROM (spanbench.assignments a
     JOIN spanbench.layers l ON ((l.uid = a.layer)))
  WHERE ((l.uid = comments.layer) AND (l.round = comments.round) AND (COALESCE(l.person, l.name) = comments.author) AND (a."position" = comments."position")))));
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
GRANT INSERT(labels) ON TABLE spanbench.copies TO PUBLIC;
GRANT SELECT ON TABLE spanbench.datasets TO ann;
GRANT SELECT ON TABLE spanbench.documents TO ann;
GRANT SELECT ON TABLE spanbench.layers TO ann;
GRANT SELECT ON TABLE spanbench.meta TO ann;
GRANT SELECT ON TABLE spanbench.receipts TO PUBLIC;
GRANT INSERT(uid) ON TABLE spanbench.receipts TO PUBLIC;
GRANT SELECT ON TABLE spanbench.rounds TO ann;
GRANT SELECT ON TABLE spanbench.verdicts TO ann;
