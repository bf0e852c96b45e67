-- A store as format 1 wrote it. Never edit it: every later format must open it whole.
PRAGMA application_id = 1667786612;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE audits (
    number INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL UNIQUE REFERENCES dictations,
    model TEXT NOT NULL REFERENCES models,
    outcomes TEXT NOT NULL -- JSON: [concept id, whether it was right] for each auto-accepted value.
);
INSERT INTO "audits" VALUES(1,3,'first','[["hr", false], ["sbp", true], ["dbp", true]]');
CREATE TABLE contents (
    seq INTEGER PRIMARY KEY REFERENCES dictations,
    fields TEXT NOT NULL, -- JSON: the caller's patient, time, nurse and reference.
    transcript TEXT NOT NULL,
    extraction TEXT NOT NULL -- JSON: the row as extracted. Decisions are in the trail.
);
INSERT INTO "contents" VALUES(1,'{"patient": "p-1", "time": "2027-01-02T08:30:00Z"}','Pulse 168, queasy, maybe crackles, <b>oozing</b>. Ketones 3.','{"id": "decided", "observations": [{"id": "hr", "name": "Heart rate", "value_type": "NUMERIC", "value": 168, "unit": "/min", "confidence": 0.99, "status": "review", "sources": [], "flags": ["critical"], "evidence": [{"start": 0, "end": 9, "text": "Pulse 168"}]}, {"id": "nausea", "name": "Nausea", "value_type": "SINGLE_SELECT", "value": "Yes", "confidence": 0.5, "status": "review", "sources": [], "flags": [], "evidence": [{"start": 11, "end": 17, "text": "queasy"}]}, {"id": "lungs", "name": "Breath sounds", "value_type": "MULTI_SELECT", "value": ["crackles"], "confidence": 0.7, "status": "review", "sources": [], "flags": ["hedged"], "evidence": [{"start": 19, "end": 33, "text": "maybe crackles"}]}, {"id": "note", "name": "Wound <i>note</i>", "value_type": "STRING", "value": "<b>oozing</b>", "confidence": 0.6, "status": "review", "sources": [], "flags": [], "evidence": [{"start": 35, "end": 48, "text": "<b>oozing</b>"}]}], "unplaced": [{"name": "ketones", "value": 3, "step": "binding", "reason": "the flowsheet has no row for it", "evidence": [{"start": 50, "end": 59, "text": "Ketones 3"}]}]}');
INSERT INTO "contents" VALUES(2,'{}','Queasy after the café.','{"id": "waiting", "observations": [{"id": "nausea", "name": "Nausea", "value_type": "SINGLE_SELECT", "value": "Yes", "confidence": 0.5, "status": "review", "sources": [], "flags": [], "evidence": [{"start": 0, "end": 6, "text": "Queasy"}]}]}');
INSERT INTO "contents" VALUES(3,'{}','Pulse 88, BP 120/80.','{"id": "audited", "observations": [{"id": "hr", "name": "Heart rate", "value_type": "NUMERIC", "value": 88, "unit": "/min", "confidence": 0.99, "status": "accepted", "sources": [], "flags": [], "evidence": [{"start": 0, "end": 8, "text": "Pulse 88"}]}, {"id": "sbp", "name": "Systolic blood pressure", "value_type": "NUMERIC", "value": 120, "unit": "mm[Hg]", "confidence": 0.99, "status": "accepted", "sources": [], "flags": [], "evidence": [{"start": 10, "end": 19, "text": "BP 120/80"}]}, {"id": "dbp", "name": "Diastolic blood pressure", "value_type": "NUMERIC", "value": 80, "unit": "mm[Hg]", "confidence": 0.99, "status": "accepted", "sources": [], "flags": [], "evidence": [{"start": 10, "end": 19, "text": "BP 120/80"}]}]}');
INSERT INTO "contents" VALUES(4,'{}','Weight 80 kg.','{"id": "accepted", "observations": [{"id": "weight", "name": "Weight", "value_type": "NUMERIC", "value": 80, "unit": "kg", "confidence": 0.99, "status": "accepted", "sources": [], "flags": [], "evidence": [{"start": 0, "end": 12, "text": "Weight 80 kg"}]}, {"id": "weight_unit", "name": "Weight unit", "value_type": "SINGLE_SELECT", "value": "kg", "confidence": 0.99, "status": "accepted", "sources": [], "flags": [], "evidence": [{"start": 0, "end": 12, "text": "Weight 80 kg"}]}]}');
CREATE TABLE dictations (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    submitted_by TEXT NOT NULL,
    received_at TEXT NOT NULL,
    patient TEXT,
    model TEXT NOT NULL REFERENCES models,
    gated INTEGER NOT NULL, -- Whether auto-accept was on when it arrived.
    draw TEXT NOT NULL CHECK (draw IN ('random', 'arrival', 'active')),
    uncertainty REAL NOT NULL,
    score REAL NOT NULL, -- For the drift warning.
    extracted INTEGER NOT NULL,
    auto_accepted INTEGER NOT NULL,
    -- The rest follows from the extraction and the trail.
    revision INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'accepted', 'reviewed')),
    pending INTEGER NOT NULL,
    critical INTEGER NOT NULL,
    labelled INTEGER NOT NULL -- Finished, with a person's decision on every value.
);
INSERT INTO "dictations" VALUES(1,'decided','client','2027-01-04T18:30:37.423+00:00','p-1','first',1,'arrival',1.21,0.6975,4,0,7,'reviewed',0,0,1);
INSERT INTO "dictations" VALUES(2,'waiting','client','2027-01-04T18:30:37.628+00:00',NULL,'first',1,'arrival',0.5,0.5,1,0,0,'open',1,0,0);
INSERT INTO "dictations" VALUES(3,'audited','client','2027-01-04T18:30:37.640+00:00',NULL,'first',1,'random',3.00000000000000266453e-02,9.89999999999999880095e-01,3,3,4,'reviewed',0,0,1);
INSERT INTO "dictations" VALUES(4,'accepted','client','2027-01-04T18:30:37.727+00:00',NULL,'first',1,'arrival',2.00000000000000177635e-02,0.99,2,2,0,'accepted',0,0,0);
CREATE TABLE idempotency (
    user TEXT NOT NULL,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    seq INTEGER NOT NULL REFERENCES dictations,
    PRIMARY KEY (user, key)
) WITHOUT ROWID;
INSERT INTO "idempotency" VALUES('client','09c6f821c50143afa39a8168ff82f7f7','52bc1a48c717f0edc07ca0c212ca654d77da03f60ac71e0def073941d8faa0f1',3);
INSERT INTO "idempotency" VALUES('client','2b01d66019ac411dab6239b7cf55f033','b3576e7b81740d58433e8a0732760e0afb757075baa9f74d683cf936998d35ab',2);
INSERT INTO "idempotency" VALUES('client','8f145da3b8eb4d1a890d8f48b9dfd01f','f4aba6e4a05684ccab2738000607ce336f85256dad37c4cef25084ab74944e05',4);
INSERT INTO "idempotency" VALUES('client','first','009c753f7c9b29fabff584662307b41e5a917bbbc5338a453692857a0479ab6c',1);
CREATE TABLE models (
    id TEXT PRIMARY KEY,
    flowsheet TEXT NOT NULL, -- JSON. Dictations stay reviewable after their model is replaced.
    flowsheet_key TEXT NOT NULL, -- Equal for flowsheets that can share labels.
    stopped_at TEXT -- When audits showed that its bound fails. Never cleared.
);
INSERT INTO "models" VALUES('first','[{"id": "hr", "name": "Heart rate", "value_type": "NUMERIC", "unit": ["/min"], "range": [40.0, 130.0], "domain": "vital signs"}, {"id": "sbp", "name": "Systolic blood pressure", "value_type": "NUMERIC", "unit": ["mm[Hg]"], "domain": "vital signs"}, {"id": "dbp", "name": "Diastolic blood pressure", "value_type": "NUMERIC", "unit": ["mm[Hg]"], "domain": "vital signs"}, {"id": "temp", "name": "Temperature", "value_type": "NUMERIC", "unit": ["Cel", "[degF]"], "range": [35.0, 39.5], "domain": "vital signs"}, {"id": "weight", "name": "Weight", "value_type": "NUMERIC", "domain": "vital signs"}, {"id": "weight_unit", "name": "Weight unit", "value_type": "SINGLE_SELECT", "value_enum": ["kg", "lb"], "domain": "vital signs", "unit_of": "weight"}, {"id": "nausea", "name": "Nausea", "value_type": "SINGLE_SELECT", "value_enum": ["Yes", "No"], "domain": "digestive"}, {"id": "lungs", "name": "Breath sounds", "value_type": "MULTI_SELECT", "value_enum": ["clear", "crackles"], "domain": "lungs"}, {"id": "note", "name": "Wound <i>note</i>", "value_type": "STRING", "domain": "skin"}]','366fc4ab9f7488e4e45f162a83d3a64e15375fd2e9fd1d959c396e32607923d1',NULL);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','search','search',0,'CREATE VIRTUAL TABLE search USING fts5 (words, content = '''', prefix = ''1 2 3'')');
CREATE TABLE 'search_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "search_config" VALUES('version',4);
CREATE TABLE 'search_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "search_data" VALUES(1,X'042D');
INSERT INTO "search_data" VALUES(10,X'000000000104040004010101020101030101040101');
INSERT INTO "search_data" VALUES(137438953473,X'000001E502303101020D0202363801020301013301020B01016201040704020572656174680102110108637261636B6C65730102060105686561727401020E0101690104140401076B65746F6E657301020A01056D6179626501020501066E617573656101021002036F746501021501066F6F7A696E6701020801017001020C0204756C7365010202010671756561737901020401047261746501020F0106736F756E64730102120105776F756E64010213000231310104030C01013301020B010162010607040A01016301020601016801020E0101690104140401016B01020A01016D01020501016E0104100701016F0102080101700104020C01017101020401017201020F010173010212010177010213000332313601020301026272010211010263720102060102686501020E01026B6501020A01026D6101020501026E6101021002016F01021501026F6F01020801027075010202010271750102040102726101020F0102736F0102120102776F01021300043331363801020301036272650102110103637261010206010368656101020E01036B657401020A01036D617901020501036E617501021002026F7401021501036F6F7A010208010370756C0102020103717565010204010372617401020F0103736F750102120103776F7501021304060706070A0D0A070C0A0B080B06090B090B0A080608060607060607060706060606080707070707070607070707070709080808080808070808080808');
INSERT INTO "search_data" VALUES(274877906945,X'000000A10630616674657202020301046361666502020501066E6175736561020206010671756561737902020201037468650202040002316102020301016302020501016E02020601017102020201017402020400033261660202030102636102020501026E610202060102717502020201027468020204000433616674020203010363616602020501036E617502020601037175650202020103746865020204040A090B0B080706060606080707070709080808');
INSERT INTO "search_data" VALUES(412316860417,X'000001340430313230030205010238300302060201380302030105626C6F6F6403040A05020170030204010964696173746F6C696303020C010568656172740302070108707265737375726503040B050204756C73650302020104726174650302080108737973746F6C69630302090002313103020501013803040305010162030604080501016403020C0101680302070101700306020B050101720302080101730302090003323132030205010238300302060201380302030102626C03040A050201700302040102646903020C010268650302070102707203040B0502017503020201027261030208010273790302090004333132300302050103626C6F03040A05010364696103020C0103686561030207010370726503040B050202756C03020201037261740302080103737973030209040807060B060E0A0E09090D0707080606080606080706080607070806070709090808090708');
INSERT INTO "search_data" VALUES(549755813889,X'000000750330383004020301026B670402040104756E6974040207010677656967687404060205030002313804020301016B0402040101750402070101770406020503000332383004020301026B670402040102756E040207010277650406020503000433756E6904020701037765690406020503040707090D070606080807070909');
CREATE TABLE 'search_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO "search_docsize" VALUES(1,X'15');
INSERT INTO "search_docsize" VALUES(2,X'05');
INSERT INTO "search_docsize" VALUES(3,X'0D');
INSERT INTO "search_docsize" VALUES(4,X'06');
CREATE TABLE 'search_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO "search_idx" VALUES(1,X'',2);
INSERT INTO "search_idx" VALUES(2,X'',2);
INSERT INTO "search_idx" VALUES(3,X'',2);
INSERT INTO "search_idx" VALUES(4,X'',2);
CREATE TABLE serving (
    model TEXT REFERENCES models,
    auto_accept INTEGER NOT NULL
);
INSERT INTO "serving" VALUES('first',0);
CREATE TABLE sessions (
    secret_hash TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL, -- A session ends with the token that opened it.
    expires_at TEXT NOT NULL
);
CREATE TABLE trail (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    user TEXT, -- NULL for the service itself and the command line.
    model TEXT,
    dictation TEXT,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
);
INSERT INTO "trail" VALUES(1,'2027-01-04T18:30:37.100+00:00',NULL,'first',NULL,'swap_model','{"previous": null}');
INSERT INTO "trail" VALUES(2,'2027-01-04T18:30:37.303+00:00',NULL,NULL,NULL,'add_user','{"name": "admin", "role": "admin"}');
INSERT INTO "trail" VALUES(3,'2027-01-04T18:30:37.311+00:00',NULL,NULL,NULL,'add_user','{"name": "nurse", "role": "reviewer"}');
INSERT INTO "trail" VALUES(4,'2027-01-04T18:30:37.315+00:00',NULL,NULL,NULL,'add_user','{"name": "other_nurse", "role": "reviewer"}');
INSERT INTO "trail" VALUES(5,'2027-01-04T18:30:37.319+00:00',NULL,NULL,NULL,'add_user','{"name": "client", "role": "client"}');
INSERT INTO "trail" VALUES(6,'2027-01-04T18:30:37.321+00:00',NULL,NULL,NULL,'add_user','{"name": "other_client", "role": "client"}');
INSERT INTO "trail" VALUES(7,'2027-01-04T18:30:37.424+00:00','client','first','decided','submit','{"auto_accept": "on", "auto_accepted": [], "draw": "arrival"}');
INSERT INTO "trail" VALUES(8,'2027-01-04T18:30:37.459+00:00','nurse','first','decided','correct','{"item": 0, "id": "hr", "name": "Heart rate", "value": 68, "unit": "/min"}');
INSERT INTO "trail" VALUES(9,'2027-01-04T18:30:37.483+00:00','nurse','first','decided','reject','{"item": 2, "id": "lungs", "name": "Breath sounds", "value": "crackles", "unit": null}');
INSERT INTO "trail" VALUES(10,'2027-01-04T18:30:37.508+00:00','nurse','first','decided','undo','{"undone": "reject", "item": 2, "id": "lungs", "name": "Breath sounds", "value": "crackles", "unit": null}');
INSERT INTO "trail" VALUES(11,'2027-01-04T18:30:37.534+00:00','nurse','first','decided','reject','{"item": 1, "id": "nausea", "name": "Nausea", "value": "Yes", "unit": null}');
INSERT INTO "trail" VALUES(12,'2027-01-04T18:30:37.559+00:00','nurse','first','decided','confirm_rest','{"items": [2, 3]}');
INSERT INTO "trail" VALUES(13,'2027-01-04T18:30:37.586+00:00','nurse','first','decided','add','{"id": "temp", "name": "Temperature", "value": 37.2, "unit": "Cel"}');
INSERT INTO "trail" VALUES(14,'2027-01-04T18:30:37.611+00:00','nurse','first','decided','finish','{}');
INSERT INTO "trail" VALUES(15,'2027-01-04T18:30:37.628+00:00','client','first','waiting','submit','{"auto_accept": "on", "auto_accepted": [], "draw": "arrival"}');
INSERT INTO "trail" VALUES(16,'2027-01-04T18:30:37.640+00:00','client','first','audited','submit','{"auto_accept": "on", "auto_accepted": [0, 1, 2], "draw": "random"}');
INSERT INTO "trail" VALUES(17,'2027-01-04T18:30:37.664+00:00','nurse','first','audited','reject','{"item": 0, "id": "hr", "name": "Heart rate", "value": 88, "unit": "/min"}');
INSERT INTO "trail" VALUES(18,'2027-01-04T18:30:37.690+00:00','nurse','first','audited','confirm','{"item": 1, "id": "sbp", "name": "Systolic blood pressure", "value": 120, "unit": "mm[Hg]"}');
INSERT INTO "trail" VALUES(19,'2027-01-04T18:30:37.707+00:00','nurse','first','audited','confirm','{"item": 2, "id": "dbp", "name": "Diastolic blood pressure", "value": 80, "unit": "mm[Hg]"}');
INSERT INTO "trail" VALUES(20,'2027-01-04T18:30:37.719+00:00','nurse','first','audited','finish','{}');
INSERT INTO "trail" VALUES(21,'2027-01-04T18:30:37.728+00:00','client','first','accepted','submit','{"auto_accept": "on", "auto_accepted": [0, 1], "draw": "arrival"}');
INSERT INTO "trail" VALUES(22,'2027-01-04T18:30:37.731+00:00',NULL,NULL,NULL,'revoke_user','{"name": "other_nurse"}');
INSERT INTO "trail" VALUES(23,'2027-01-04T18:30:37.741+00:00','nurse','first',NULL,'switch_auto_accept','{"enabled": false}');
CREATE TABLE users (
    name TEXT PRIMARY KEY,
    role TEXT NOT NULL CHECK (role IN ('admin', 'reviewer', 'client')),
    token_hash TEXT UNIQUE, -- NULL once revoked.
    created_at TEXT NOT NULL
);
INSERT INTO "users" VALUES('admin','admin','4802e88123e21d50bc447188fb4f850a2605bc6f940c9a7f7a988e321974aa77','2027-01-04T18:30:37.302+00:00');
INSERT INTO "users" VALUES('nurse','reviewer','f2a53b4f1d94b32c27376acfbd4a58cc9b98f2db893261ea07296247315778f9','2027-01-04T18:30:37.311+00:00');
INSERT INTO "users" VALUES('other_nurse','reviewer',NULL,'2027-01-04T18:30:37.315+00:00');
INSERT INTO "users" VALUES('client','client','0b362be57718e15129d47655d2588df11ed01cfb06f3334e8efb9b245713e492','2027-01-04T18:30:37.319+00:00');
INSERT INTO "users" VALUES('other_client','client','75a29a7b4150cf1f57f1f7278b12f46bd29953c991736c3535963b216c26080d','2027-01-04T18:30:37.321+00:00');
CREATE INDEX dictations_by_arrival ON dictations (state, seq, critical, draw);
CREATE INDEX dictations_by_uncertainty ON dictations (state, uncertainty DESC, seq, critical, draw);
CREATE INDEX dictations_by_draw ON dictations (state, draw, seq, critical);
CREATE INDEX dictations_by_patient ON dictations (patient);
CREATE INDEX dictations_by_model ON dictations (model, seq, extracted, auto_accepted, score);
CREATE INDEX dictations_unlabelled ON dictations (model, seq)
WHERE draw = 'arrival' AND NOT gated AND NOT labelled;
CREATE INDEX trail_by_dictation ON trail (dictation);
CREATE TRIGGER trail_no_update BEFORE UPDATE ON trail
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER trail_no_delete BEFORE DELETE ON trail
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER trail_no_replace BEFORE INSERT ON trail
WHEN EXISTS (SELECT 1 FROM trail WHERE number = NEW.number)
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
PRAGMA writable_schema=OFF;
COMMIT;
