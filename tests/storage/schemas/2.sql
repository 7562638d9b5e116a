BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE claims (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	player_hash VARCHAR(64), 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "claims" VALUES('sxf3tcbrjmjp',0,'2c12a9fe5b50d8af13cf24e0d070956b98b91ce8c4b51c2cef0df073d99d0d91','76067329cb516256ea2bea6fd475e1dedc4568f81a8be72ab8796ef552b20b32',1);
INSERT INTO "claims" VALUES('sxf3tcbrjmjp',1,'8d442ebff3412f3ffa0c8c2a479ef71e6c7e90c66246881218d4513f4c03ecba',NULL,1);
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event JSON NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('sxf3tcbrjmjp',0,1.79818590425158166892e+09,'{"kind": "opened", "rules": {"preset": "deluxe", "set": 6, "rounds": 3}, "seats": [{"name": "Ada", "bot": null}, {"name": null, "bot": null}, {"name": "Rosa", "bot": "greedy"}]}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',1,1.79818590430635023118e+09,'{"kind": "seated", "seat": 1, "name": "Ben", "bot": null}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',2,1.79818590430635237694e+09,'{"kind": "dealt", "hands": [["6-0", "5-5", "4-0", "2-2", "derail", "skip", "twist"], ["6-6", "6-4", "4-3", "3-2", "2-0", "trade", "twist"], ["6-5", "4-1", "3-3", "3-0", "2-1", "derail", "wild"]], "boneyard": ["5-3", "5-4", "0-0", "reverse", "1-0", "6-3", "reverse", "trade", "5-1", "5-0", "4-4", "draw", "1-1", "3-1", "skip", "6-2", "6-1", "4-2", "5-2", "draw", "wild"]}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',3,1.79818590437316870684e+09,'{"kind": "moved", "move": "1 plays 6-4 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',4,1.7981859044069485664e+09,'{"kind": "moved", "move": "2 plays wild as 6-0 on 2"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',5,1.79818590446618890759e+09,'{"kind": "moved", "move": "0 plays skip on 2"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',6,1.79818590453421211245e+09,'{"kind": "moved", "move": "1 plays trade with 2 giving twist taking 6-5"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',7,1.79818590460238599774e+09,'{"kind": "moved", "move": "0 plays derail taking derail 5-5 6-5"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',8,1.79818590466779971125e+09,'{"kind": "moved", "move": "1 plays 4-3 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',9,1.79818590471360421185e+09,'{"kind": "moved", "move": "2 plays twist on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',10,1.79818590488097119336e+09,'{"kind": "moved", "move": "0 plays twist on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',11,1.79818590496151876445e+09,'{"kind": "moved", "move": "1 plays 3-2 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',12,1.79818590499121022229e+09,'{"kind": "moved", "move": "2 plays 0-3 on 2"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',13,1.79818590506851696967e+09,'{"kind": "moved", "move": "0 plays derail taking 3-3 2-2 5-5"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',14,1.79818590522558355328e+09,'{"kind": "moved", "move": "1 plays 2-0 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',15,1.79818590525545692442e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',16,1.7981859052706067562e+09,'{"kind": "moved", "move": "2 plays 3-5 on 2"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',17,1.79818590532979130742e+09,'{"kind": "moved", "move": "0 plays 6-0 on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',18,1.79818590540480041498e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',19,1.7981859054502046108e+09,'{"kind": "moved", "move": "1 passes"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',20,1.79818590546953821183e+09,'{"kind": "moved", "move": "2 plays 5-6 on 2"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',21,1.79818590555213928222e+09,'{"kind": "moved", "move": "0 plays 0-4 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',22,1.79818590560057401652e+09,'{"kind": "moved", "move": "1 plays 4-5 on 1"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',23,1798185905.63988,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',24,1.798185905709915638e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',25,1.79818590592635655397e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',26,1.7981859060380547047e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',27,1.79818590606971287731e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',28,1.79818590618600535396e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',29,1.7981859062324111461e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',30,1.79818590629698348047e+09,'{"kind": "moved", "move": "1 plays 6-3 on mexican"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',31,1.79818590632855510708e+09,'{"kind": "moved", "move": "0 plays 3-3 on mexican"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',32,1.79818590633986663822e+09,'{"kind": "readied", "seat": 0}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',33,1.79818590634568881993e+09,'{"kind": "readied", "seat": 1}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',34,1.7981859063456897736e+09,'{"kind": "dealt", "hands": [["5-3", "4-3", "4-2", "2-1", "reverse", "trade", "wild"], ["6-6", "6-1", "5-2", "derail", "derail", "skip", "trade"], ["4-0", "3-2", "3-1", "2-0", "1-1", "draw", "skip"]], "boneyard": ["3-3", "1-0", "draw", "6-2", "4-1", "6-0", "6-5", "5-1", "twist", "wild", "6-3", "3-0", "2-2", "reverse", "0-0", "5-5", "4-4", "twist", "6-4", "5-0", "5-4"]}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',35,1.79818590635943484305e+09,'{"kind": "moved", "move": "0 plays wild as 5-6 on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',36,1.79818590637899613374e+09,'{"kind": "moved", "move": "1 plays trade with 2 giving skip taking draw"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',37,1.79818590638675785062e+09,'{"kind": "moved", "move": "2 plays skip on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',38,1.79818590640401577951e+09,'{"kind": "moved", "move": "1 plays reverse"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',39,1.79818590642146825791e+09,'{"kind": "moved", "move": "0 plays wild as 6-6 on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',40,1.7981859064398677349e+09,'{"kind": "moved", "move": "0 plays 6-2 on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',41,1.79818590644812822346e+09,'{"kind": "moved", "move": "2 plays draw on 0"}');
INSERT INTO "events" VALUES('sxf3tcbrjmjp',42,1.79818590646267414089e+09,'{"kind": "moved", "move": "1 plays draw on 2"}');
CREATE TABLE kept_rules (
	id VARCHAR(32) NOT NULL, 
	player_hash VARCHAR(64) NOT NULL, 
	local BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "kept_rules" VALUES('8316a9718d25fbf6','76067329cb516256ea2bea6fd475e1dedc4568f81a8be72ab8796ef552b20b32',1,'Sundays','{"preset": "deluxe", "set": 9}');
CREATE TABLE pads (
	id VARCHAR(32) NOT NULL, 
	player_hash VARCHAR(64) NOT NULL, 
	begun_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	pad JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('samplepad234','76067329cb516256ea2bea6fd475e1dedc4568f81a8be72ab8796ef552b20b32',1.79818985566618800165e+09,0,'{"rules": {"preset": "deluxe", "rounds": 3}, "missed": "average", "players": [{"id": 0, "name": "Ada", "entries": {"0": 14}}, {"id": 1, "name": "Ben", "entries": {"0": ["12-5", "wild"]}}, {"id": 2, "name": "Zo\u00eb", "entries": {"0": "sat_out"}}]}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	local BOOLEAN NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sxf3tcbrjmjp',0,1.79818590646299171446e+09,0,'{"players": ["Ada", "Ben", "Rosa"], "round": 1, "round_count": 3, "totals": [0, 4, 19]}');
CREATE INDEX ix_claims_player_hash ON claims (player_hash);
CREATE INDEX ix_kept_rules_player_hash ON kept_rules (player_hash);
CREATE INDEX ix_pads_player_hash ON pads (player_hash);
COMMIT;
