BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE claims (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player_hash VARCHAR(64), 
	listed BOOLEAN NOT NULL, 
	asked_oracle BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "claims" VALUES('kzp3sn7h399b',0,'ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e',1,0);
INSERT INTO "claims" VALUES('kzp3sn7h399b',1,'91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49',1,0);
INSERT INTO "claims" VALUES('r2t8pdtbc7tm',0,'ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e',1,0);
INSERT INTO "claims" VALUES('r2t8pdtbc7tm',1,'91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49',1,0);
INSERT INTO "claims" VALUES('qpseqkdmfcpa',0,'ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e',1,0);
INSERT INTO "claims" VALUES('qpseqkdmfcpa',1,'91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49',1,0);
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event JSON NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('kzp3sn7h399b',0,1798279994.20794,'{"kind": "opened", "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "a79067fe444a2730eb8941377388421083f2dcf0c8db26280470d79f4977b813", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "WSXKXW", "family": null}');
INSERT INTO "events" VALUES('kzp3sn7h399b',1,1.79827999427524590496e+09,'{"kind": "arranged", "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "a79067fe444a2730eb8941377388421083f2dcf0c8db26280470d79f4977b813", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "9e9778c4e7de0e77c080ea745dfc86e1737c82b4d9d849c1bace40725bda628d", "player_hash": "91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO "events" VALUES('kzp3sn7h399b',2,1.79827999427524590496e+09,'{"kind": "dealt", "hands": [["6-5", "6-3", "6-1", "5-5", "5-0", "3-3", "3-2"], ["6-4", "6-2", "4-3", "4-1", "3-1", "3-0", "wild"], ["5-4", "5-1", "4-4", "2-0", "trade", "twist", "wild"]], "boneyard": ["1-0", "0-0", "skip", "4-2", "draw", "5-3", "reverse", "6-6", "5-2", "draw", "skip", "2-1", "4-0", "6-0", "2-2", "derail", "reverse", "derail", "trade", "twist", "1-1"], "salt": "be3d80a78b3ecb83aec93a5303d6a6a9"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',3,1.79827999430704236032e+09,'{"kind": "adopted", "family": "fbhndb5agx4q"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',4,1.7982799943560476303e+09,'{"kind": "moved", "move": "1 plays 6-4 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',5,1.79827999437136125567e+09,'{"kind": "moved", "move": "2 plays wild as 6-6 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',6,1.79827999438369321829e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',7,1.79827999439774489399e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',8,1.79827999441860294344e+09,'{"kind": "moved", "move": "0 plays 6-5 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',9,1.79827999444113206858e+09,'{"kind": "moved", "move": "1 plays 4-3 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',10,1.7982799944565210342e+09,'{"kind": "moved", "move": "2 plays trade with 0 giving 5-2 taking 3-2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',11,1.7982799944730787277e+09,'{"kind": "moved", "move": "0 plays 6-3 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',12,1.79827999449189138408e+09,'{"kind": "moved", "move": "1 plays 6-2 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',13,1.79827999449917054174e+09,'{"kind": "moved", "move": "2 plays twist on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',14,1.7982799945224065781e+09,'{"kind": "moved", "move": "0 plays 2-5 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',15,1.79827999455246424678e+09,'{"kind": "moved", "move": "1 plays 4-1 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',16,1.79827999456579232218e+09,'{"kind": "moved", "move": "2 plays skip on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',17,1.79827999458315873149e+09,'{"kind": "moved", "move": "0 plays 5-5 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',18,1.79827999460241532325e+09,'{"kind": "moved", "move": "0 plays 5-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',19,1.79827999461205983167e+09,'{"kind": "moved", "move": "2 plays 5-4 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',20,1.79827999463548946377e+09,'{"kind": "moved", "move": "0 plays 3-3 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',21,1.79827999465433573719e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',22,1.79827999467296814921e+09,'{"kind": "moved", "move": "0 passes"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',23,1.79827999469289207456e+09,'{"kind": "moved", "move": "1 plays 3-1 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',24,1798279994.70093,'{"kind": "moved", "move": "2 plays 4-4 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',25,1.79827999470905590057e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',26,1798279994.72009,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',27,1.79827999473504924771e+09,'{"kind": "moved", "move": "0 plays 4-2 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',28,1.79827999477740502363e+09,'{"kind": "moved", "move": "1 plays 0-3 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',29,1.7982799947923791408e+09,'{"kind": "moved", "move": "2 plays skip on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',30,1.7982799948248491287e+09,'{"kind": "moved", "move": "0 plays 1-6 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',31,1.79827999483281946186e+09,'{"kind": "moved", "move": "2 plays 3-5 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',32,1.79827999485896372795e+09,'{"kind": "moved", "move": "0 plays draw on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',33,1.79827999488470482826e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',34,1.79827999491058731075e+09,'{"kind": "moved", "move": "1 plays 1-2 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',35,1.79827999492778635025e+09,'{"kind": "moved", "move": "2 plays 5-1 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',36,1.79827999494508695595e+09,'{"kind": "moved", "move": "0 plays 1-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',37,1.79827999496688342101e+09,'{"kind": "moved", "move": "1 plays 0-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',38,1.79827999498884773255e+09,'{"kind": "moved", "move": "1 plays wild as 0-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',39,1.79827999502104306219e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',40,1.79827999504280138017e+09,'{"kind": "moved", "move": "1 plays 0-4 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',41,1.79827999506036472323e+09,'{"kind": "moved", "move": "2 plays 2-3 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',42,1.79827999508168172833e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',43,1.7982799951104242802e+09,'{"kind": "readied", "seat": 0}');
INSERT INTO "events" VALUES('kzp3sn7h399b',44,1.79827999512725663182e+09,'{"kind": "readied", "seat": 1}');
INSERT INTO "events" VALUES('kzp3sn7h399b',45,1.79827999512725663182e+09,'{"kind": "dealt", "hands": [["6-5", "6-3", "6-1", "0-0", "reverse", "skip", "trade"], ["6-4", "5-1", "5-0", "2-2", "2-1", "1-1", "trade"], ["5-4", "3-1", "2-0", "derail", "skip", "wild", "wild"]], "boneyard": ["3-3", "6-6", "twist", "4-2", "4-4", "twist", "1-0", "5-2", "draw", "reverse", "4-0", "draw", "derail", "6-2", "5-3", "3-2", "3-0", "4-1", "5-5", "6-0", "4-3"], "salt": "803f2b2c0731b12ae0f6a16bca7c4acc"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',46,1.79827999811622977251e+09,'{"kind": "moved", "move": "0 plays 5-6 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',47,1.79827999815647864337e+09,'{"kind": "moved", "move": "1 plays 5-2 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',48,1.79827999816867089275e+09,'{"kind": "moved", "move": "2 plays wild as 5-4 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',49,1.7982799981923396587e+09,'{"kind": "moved", "move": "0 plays 6-3 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',50,1.79827999822894072528e+09,'{"kind": "moved", "move": "1 plays 2-6 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',51,1.79827999825856256485e+09,'{"kind": "moved", "move": "2 plays wild as 4-2 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',52,1.79827999828006458282e+09,'{"kind": "moved", "move": "0 plays 3-3 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',53,1.79827999830935811994e+09,'{"kind": "moved", "move": "0 plays 3-2 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',54,1.79827999833273601535e+09,'{"kind": "moved", "move": "1 plays 6-6 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',55,1.7982799983508963585e+09,'{"kind": "moved", "move": "1 plays 6-4 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',56,1.79827999836477518081e+09,'{"kind": "moved", "move": "2 plays derail taking draw 1-0 5-1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',57,1.79827999838523268699e+09,'{"kind": "moved", "move": "0 plays 2-4 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',58,1.79827999840531587601e+09,'{"kind": "moved", "move": "1 plays 5-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',59,1.79827999841318368918e+09,'{"kind": "moved", "move": "2 plays twist on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',60,1.79827999844500946999e+09,'{"kind": "moved", "move": "0 plays 0-0 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',61,1.7982799984816150665e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',62,1.79827999851869511603e+09,'{"kind": "moved", "move": "0 plays 0-6 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',63,1.7982799985488834381e+09,'{"kind": "moved", "move": "1 plays 4-4 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',64,1.79827999857891654964e+09,'{"kind": "moved", "move": "1 plays 4-0 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',65,1.79827999860488295554e+09,'{"kind": "moved", "move": "2 plays skip on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',66,1.79827999862638664247e+09,'{"kind": "moved", "move": "0 plays 6-1 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',67,1.79827999863687920572e+09,'{"kind": "moved", "move": "2 plays twist on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',68,1.79827999865689754487e+09,'{"kind": "moved", "move": "0 plays derail taking draw draw 1-0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',69,1.79827999868885326389e+09,'{"kind": "moved", "move": "1 plays 0-3 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',70,1.79827999870499658581e+09,'{"kind": "moved", "move": "2 plays 4-5 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',71,1.79827999872490239142e+09,'{"kind": "moved", "move": "0 plays draw on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',72,1.79827999874882864953e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',73,1.79827999877660846704e+09,'{"kind": "moved", "move": "1 plays 3-4 on 1"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',74,1.79827999879286170008e+09,'{"kind": "moved", "move": "2 plays 5-3 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',75,1.7982799988171947002e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',76,1.79827999883293175695e+09,'{"kind": "moved", "move": "2 plays 1-5 on mexican"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',77,1.79827999884881186481e+09,'{"kind": "moved", "move": "1 plays draw on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',78,1.7982799988726453781e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',79,1.79827999889690208438e+09,'{"kind": "moved", "move": "1 plays trade with 0 giving 2-2 taking trade"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',80,1.79827999890717387201e+09,'{"kind": "moved", "move": "2 plays 3-1 on 2"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',81,1.79827999893033933635e+09,'{"kind": "moved", "move": "0 plays 2-2 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',82,1.79827999894882631305e+09,'{"kind": "moved", "move": "0 passes"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',83,1798279998.97468,'{"kind": "moved", "move": "1 plays 2-1 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',84,1.79827999899082255361e+09,'{"kind": "moved", "move": "2 plays 1-4 on 0"}');
INSERT INTO "events" VALUES('kzp3sn7h399b',85,1.79827999901723504065e+09,'{"kind": "moved", "move": "0 plays skip"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',0,1.79828000486295247082e+09,'{"kind": "opened", "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "06ed1718976a11313d0a0fab405c29f7026e1bc28ad509db3d967f4db1cf727b", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "RFNHWC", "family": null}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',1,1.79828000487825345994e+09,'{"kind": "arranged", "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "06ed1718976a11313d0a0fab405c29f7026e1bc28ad509db3d967f4db1cf727b", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "a505adc59d8a4af785654aaa1d5a86a30ccfa37b5974ad59e3f573c19d8b64a9", "player_hash": "91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',2,1.79828000487825345994e+09,'{"kind": "dealt", "hands": [["8-2", "7-5", "5-4", "3-0", "derail", "draw", "reverse"], ["9-6", "6-6", "5-0", "4-3", "4-1", "skip", "twist"], ["9-1", "8-5", "7-7", "7-6", "6-5", "4-0", "derail"]], "boneyard": ["1-0", "8-3", "reverse", "8-0", "0-0", "wild", "9-5", "9-7", "7-2", "9-8", "trade", "draw", "8-4", "6-1", "skip", "8-6", "3-1", "8-8", "trade", "twist", "5-5", "9-9", "9-2", "3-3", "8-1", "5-3", "6-4", "7-4", "6-2", "7-1", "7-3", "5-1", "7-0", "6-3", "wild", "1-1", "4-4", "2-0", "4-2", "8-7", "9-0", "2-2", "6-0", "9-3", "3-2", "2-1", "5-2", "9-4"], "salt": "c042b27c8024da4e7d087222d729926b"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',3,1.79828000490244841575e+09,'{"kind": "moved", "move": "0 plays 9-8 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',4,1.79828000492946934703e+09,'{"kind": "moved", "move": "1 plays 9-7 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',5,1.79828000493683958058e+09,'{"kind": "moved", "move": "2 plays wild as 9-4 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',6,1.79828000495090055462e+09,'{"kind": "moved", "move": "0 plays 9-5 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',7,1.79828000496679115292e+09,'{"kind": "moved", "move": "1 plays 5-0 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',8,1.79828000497359323508e+09,'{"kind": "moved", "move": "2 plays derail taking reverse 1-0 trade"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',9,1.79828000498649072649e+09,'{"kind": "moved", "move": "0 plays 8-6 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',10,1.79828000502892208093e+09,'{"kind": "moved", "move": "1 plays 0-1 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',11,1798280005.04372,'{"kind": "moved", "move": "2 plays trade with 0 giving 7-7 taking draw"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',12,1.79828000507789492606e+09,'{"kind": "moved", "move": "0 plays derail taking draw 5-4 twist"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',13,1.79828000511642551425e+09,'{"kind": "moved", "move": "1 plays 1-6 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',14,1.79828000515188717836e+09,'{"kind": "moved", "move": "2 plays skip on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',15,1.79828000518497085565e+09,'{"kind": "moved", "move": "0 plays draw on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',16,1.79828000521716094015e+09,'{"kind": "moved", "move": "2 plays draw on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',17,1.79828000525241112712e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',18,1.79828000529285573962e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',19,1.79828000532896518709e+09,'{"kind": "moved", "move": "2 plays twist on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',20,1.79828000535672855378e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',21,1.79828000539093589785e+09,'{"kind": "moved", "move": "1 plays 6-9 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',22,1.79828000543175983436e+09,'{"kind": "moved", "move": "0 plays 9-2 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',23,1.79828000547023081779e+09,'{"kind": "moved", "move": "2 plays 2-7 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',24,1.79828000551480984684e+09,'{"kind": "moved", "move": "1 plays skip on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',25,1.79828000552997446055e+09,'{"kind": "moved", "move": "2 plays 7-6 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',26,1.79828000555667328838e+09,'{"kind": "moved", "move": "1 plays 6-6 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',27,1.79828000558725166315e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',28,1.79828000561680698392e+09,'{"kind": "moved", "move": "1 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',29,1.7982800056304423809e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',30,1.79828000565348553657e+09,'{"kind": "moved", "move": "0 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',31,1.79828000567297053334e+09,'{"kind": "moved", "move": "2 plays 6-5 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',32,1.79828000569397068028e+09,'{"kind": "moved", "move": "1 plays 8-3 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',33,1.79828000573433351518e+09,'{"kind": "moved", "move": "0 plays 5-7 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',34,1798280005.74277,'{"kind": "moved", "move": "2 plays 4-0 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',35,1.79828000577768564219e+09,'{"kind": "moved", "move": "1 plays twist on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',36,1.79828000581571626663e+09,'{"kind": "moved", "move": "0 plays 8-4 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',37,1.79828000582421970365e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',38,1.79828000584509062765e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',39,1.7982800058665325642e+09,'{"kind": "moved", "move": "1 plays 0-0 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',40,1.79828000588440918916e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',41,1.79828000589973473546e+09,'{"kind": "moved", "move": "1 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',42,1.79828000591993188853e+09,'{"kind": "moved", "move": "0 plays 0-8 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',43,1.79828000593900847433e+09,'{"kind": "moved", "move": "2 plays 8-8 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',44,1.79828000596073985101e+09,'{"kind": "moved", "move": "2 plays 8-5 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',45,1.79828000598976254467e+09,'{"kind": "moved", "move": "1 plays 7-4 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',46,1.79828000601168060297e+09,'{"kind": "moved", "move": "0 plays 7-7 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',47,1.79828000604599857331e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',48,1.79828000606965899468e+09,'{"kind": "moved", "move": "0 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',49,1.79828000607452225681e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',50,1.79828000608511185645e+09,'{"kind": "moved", "move": "2 plays 7-1 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',51,1.79828000610481810567e+09,'{"kind": "moved", "move": "1 plays 1-8 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',52,1.79828000612419867517e+09,'{"kind": "moved", "move": "0 plays 8-2 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',53,1.79828000613184714323e+09,'{"kind": "moved", "move": "2 plays 5-5 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',54,1.79828000614227080343e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',55,1.79828000615226864817e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',56,1.79828000617453265187e+09,'{"kind": "moved", "move": "1 plays 5-4 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',57,1.7982800061936202049e+09,'{"kind": "moved", "move": "0 plays 2-6 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',58,1.79828000621458125116e+09,'{"kind": "moved", "move": "2 plays 4-6 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',59,1.79828000623355412478e+09,'{"kind": "moved", "move": "1 plays 4-3 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',60,1.79828000625819063185e+09,'{"kind": "moved", "move": "0 plays reverse"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',61,1.79828000628976321221e+09,'{"kind": "moved", "move": "1 plays 3-3 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',62,1.79828000631190347666e+09,'{"kind": "moved", "move": "1 plays 3-1 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',63,1.79828000631880640988e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',64,1.79828000632999873155e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',65,1.79828000635031533239e+09,'{"kind": "moved", "move": "0 plays trade with 1 giving 5-3 taking 4-1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',66,1.79828000637366104122e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',67,1798280006.39995,'{"kind": "moved", "move": "1 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',68,1.79828000641558647157e+09,'{"kind": "moved", "move": "2 plays 1-9 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',69,1.79828000644261860852e+09,'{"kind": "moved", "move": "0 plays 4-1 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',70,1.79828000647576308245e+09,'{"kind": "moved", "move": "1 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',71,1.7982800065052373409e+09,'{"kind": "moved", "move": "1 plays 6-3 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',72,1.79828000651288604731e+09,'{"kind": "moved", "move": "2 plays 3-7 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',73,1.79828000654081797599e+09,'{"kind": "moved", "move": "0 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',74,1.79828000657069444652e+09,'{"kind": "moved", "move": "0 plays wild as 1-0 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',75,1.79828000660084772106e+09,'{"kind": "moved", "move": "1 plays 7-0 on mexican"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',76,1.79828000660687232015e+09,'{"kind": "moved", "move": "2 draws"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',77,1.79828000662223172183e+09,'{"kind": "moved", "move": "2 passes"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',78,1.79828000664061284064e+09,'{"kind": "moved", "move": "0 plays 0-3 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',79,1.79828000665849661822e+09,'{"kind": "readied", "seat": 0}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',80,1.79828000667867827413e+09,'{"kind": "readied", "seat": 1}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',81,1.79828000667867827413e+09,'{"kind": "dealt", "hands": [["9-7", "6-3", "5-2", "5-1", "derail", "reverse", "wild"], ["9-6", "9-5", "9-1", "8-1", "0-0", "derail", "skip"], ["4-0", "3-0", "2-2", "2-1", "reverse", "trade", "twist"]], "boneyard": ["6-6", "7-2", "6-4", "7-4", "8-0", "4-1", "trade", "1-1", "8-2", "4-3", "skip", "5-5", "3-1", "9-9", "draw", "7-3", "twist", "6-5", "8-7", "7-5", "9-0", "5-3", "3-2", "6-2", "draw", "8-5", "7-1", "7-0", "8-6", "9-8", "1-0", "9-4", "8-3", "5-4", "7-7", "8-8", "wild", "6-0", "8-4", "6-1", "2-0", "5-0", "7-6", "3-3", "4-4", "9-2", "9-3", "4-2"], "salt": "523abf711cb54ce17156f6493cd2561b"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',82,1.79828000669540643695e+09,'{"kind": "moved", "move": "2 plays 8-9 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',83,1.79828000670904636381e+09,'{"kind": "moved", "move": "0 plays 8-7 on 0"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',84,1.79828000673003482812e+09,'{"kind": "moved", "move": "1 plays 8-6 on 1"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',85,1.79828000674162340167e+09,'{"kind": "moved", "move": "2 plays trade with 1 giving 6-4 taking 3-2"}');
INSERT INTO "events" VALUES('qpseqkdmfcpa',0,1.7982800067532346248e+09,'{"kind": "opened", "rules": {"preset": "classic", "rounds": 1}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "b135b37cb339ee19c6696a63a5936e975e6f5054cc1df41136402c561d2f64cb", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": null, "bot": null, "claim": null}, {"name": "Rosa", "bot": "greedy", "claim": null}], "allowed": {"oracle": true, "aids": true, "take_back": false}, "host_starts": false, "local": false, "code": "TWDWJH", "family": null}');
INSERT INTO "events" VALUES('qpseqkdmfcpa',1,1.79828000676765251165e+09,'{"kind": "arranged", "rules": {"preset": "classic", "rounds": 1}, "seats": [{"name": "Ada", "bot": null, "claim": {"person": 0, "token_hash": "b135b37cb339ee19c6696a63a5936e975e6f5054cc1df41136402c561d2f64cb", "player_hash": "ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e", "offer_hash": null}}, {"name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "302c5b97003b46e2c77986be28b22b0278b16144f369a832713b19e51324ef78", "player_hash": "91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49", "offer_hash": null}}, {"name": "Rosa", "bot": "greedy", "claim": null}]}');
INSERT INTO "events" VALUES('qpseqkdmfcpa',2,1.79828000676765251165e+09,'{"kind": "dealt", "hands": [["12-11", "12-8", "12-5", "12-2", "11-2", "11-1", "10-1", "9-0", "8-6", "8-5", "7-6", "5-3", "2-2", "2-0", "0-0"], ["12-10", "12-7", "12-4", "12-0", "11-11", "9-9", "8-8", "8-0", "7-4", "7-2", "6-1", "5-4", "5-1", "4-3", "4-1"], ["12-12", "12-6", "12-3", "11-9", "11-8", "10-6", "10-2", "8-7", "8-1", "7-3", "6-3", "4-4", "3-3", "3-0", "2-1"]], "boneyard": ["4-2", "6-5", "10-4", "7-7", "10-10", "3-1", "6-4", "9-7", "10-9", "10-3", "9-6", "10-0", "6-0", "6-2", "11-3", "9-4", "10-5", "7-5", "5-0", "9-1", "10-7", "11-10", "3-2", "4-0", "1-1", "11-6", "8-4", "7-0", "7-1", "11-7", "9-5", "5-2", "9-8", "5-5", "10-8", "8-2", "11-4", "6-6", "12-1", "11-5", "9-2", "11-0", "12-9", "9-3", "1-0", "8-3"], "salt": "929f4aa20654b4f19ae798896b478080"}');
INSERT INTO "events" VALUES('qpseqkdmfcpa',3,1.79828000678070187563e+09,'{"kind": "moved", "move": "2 plays 12-6 on 2"}');
INSERT INTO "events" VALUES('r2t8pdtbc7tm',86,1.79828000695089817049e+09,'{"kind": "seated", "seat": 1, "name": "Ben", "bot": null, "claim": {"person": 1, "token_hash": "a505adc59d8a4af785654aaa1d5a86a30ccfa37b5974ad59e3f573c19d8b64a9", "player_hash": "91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49", "offer_hash": "69d4a6f9f8bedd4d4b7c70a20245fbf017c68ff9b0b103c44b8e205097895965"}}');
CREATE TABLE families (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "families" VALUES('fbhndb5agx4q','The Müllers');
CREATE TABLE kept_rules (
	id VARCHAR(32) NOT NULL, 
	player_hash VARCHAR(64) NOT NULL, 
	local BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "kept_rules" VALUES('77d198c4812eb197','ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e',0,'Sundays','{"preset": "traditional", "set": 9, "doubles": "free"}');
CREATE TABLE pads (
	id VARCHAR(32) NOT NULL, 
	player_hash VARCHAR(64) NOT NULL, 
	begun_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	pad JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('5hy2ts67x7nb','ae79b3c68cd8d6f4c5df3a1fcaeae9f52bf51a807afd94cba2a02ed5eef73b3e',1.79828000683775305742e+09,4,'{"rules": {"preset": "deluxe", "rounds": 3}, "missed": "highest", "players": [{"id": 0, "name": "Greta", "entries": {"0": 0, "1": 31}}, {"id": 1, "name": "Zo\u00eb", "entries": {"0": ["12-5", "wild", "0-0"]}}, {"id": 2, "name": "=Hal", "entries": {"0": "sat_out"}}]}');
CREATE TABLE pars (
	day VARCHAR(10) NOT NULL, 
	scores JSON NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE player_values (
	player_hash VARCHAR(64) NOT NULL, 
	"key" VARCHAR(40) NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (player_hash, "key")
);
INSERT INTO "player_values" VALUES('91592990041647599896ff2fcdad3e3ba1d3d0d04fcb2e550a286864a4013a49','settings','{"layout":"auto","faces":"pips","size":"large","theme":"light","colours":"safe","sound":"off","pace":"normal","autoDraw":false,"confirm":false,"lineUp":false,"tips":true,"letterKeys":true,"name":""}');
CREATE TABLE records (
	id VARCHAR(32) NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "records" VALUES('0d4ff14112a3732cdcf02bdb',1.79828000692128872868e+09,'{"format": "mexican-train/1", "rules": {"preset": "classic", "set": 6, "rounds": 2}, "players": ["Ada", "Zo\u00eb", "Cy"], "rounds": [{"hands": [["6-5", "6-2", "6-1", "4-1", "4-0", "1-0"], ["6-6", "5-4", "5-2", "4-3", "3-3", "2-2"], ["6-0", "5-1", "4-2", "3-1", "3-0", "0-0"]], "boneyard": ["5-5", "4-4", "5-0", "2-0", "3-2", "1-1", "6-3", "6-4", "5-3", "2-1"], "moves": ["1 draws", "1 passes", "2 plays 6-0 on 2", "0 plays 6-5 on 1", "1 plays 5-4 on 1", "2 plays 0-0 on 2", "2 plays 0-3 on 2", "0 plays 6-1 on mexican", "1 plays 4-3 on 1", "2 plays 1-5 on mexican", "0 plays 6-2 on 0", "1 plays 5-5 on mexican", "1 plays 5-2 on mexican", "2 plays 3-1 on 2", "0 draws", "0 passes", "1 plays 2-2 on 0", "1 draws", "1 passes", "2 plays 2-4 on 0"]}, {"hands": [["6-4", "5-4", "4-1", "3-3", "1-1", "1-0"], ["6-1", "5-3", "5-0", "4-0", "2-2", "2-1"], ["6-3", "5-1", "4-4", "3-2", "3-1", "2-0"]], "boneyard": ["6-2", "4-3", "3-0", "6-0", "4-2", "6-5", "5-2", "5-5", "6-6", "0-0"], "moves": ["2 plays 5-1 on 2", "0 plays 5-6 on 0", "1 plays 5-3 on 1", "2 plays 1-3 on 2", "0 plays 5-4 on mexican", "1 plays 4-0 on mexican", "2 plays 0-2 on mexican", "0 plays 6-4 on 0", "1 plays 2-5 on mexican", "2 plays 3-4 on 2", "0 plays 4-1 on 0", "1 plays 5-0 on mexican", "2 plays 4-2 on 2", "0 plays 1-1 on 0", "0 plays 1-0 on 0", "1 plays 0-6 on mexican", "2 plays 2-3 on 2", "0 plays 0-3 on 0", "1 plays 6-1 on mexican", "2 plays 3-6 on 2", "0 plays 3-3 on 0"]}]}');
CREATE TABLE reviews (
	game_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	loss DOUBLE NOT NULL, 
	review JSON NOT NULL, 
	PRIMARY KEY (game_id, seat, round)
);
INSERT INTO "reviews" VALUES('kzp3sn7h399b',0,0,9.66,'{"decisions": [{"index": 4, "played": "0 plays 6-5 on 2", "best": "0 plays 6-1 on 2", "loss": 1.12, "error": 0.48, "verdict": "fine", "reason": null, "moves": []}, {"index": 7, "played": "0 plays 6-3 on 0", "best": "0 plays 6-3 on 0", "loss": 0.0, "error": 0.0, "verdict": "best", "reason": null, "moves": []}, {"index": 10, "played": "0 plays 2-5 on mexican", "best": "0 plays reverse", "loss": 1.51, "error": 0.58, "verdict": "fine", "reason": null, "moves": []}, {"index": 13, "played": "0 plays 5-5 on mexican", "best": "0 plays reverse", "loss": 0.0, "error": 0.58, "verdict": "fine", "reason": null, "moves": []}, {"index": 16, "played": "0 plays 3-3 on 0", "best": "0 plays reverse", "loss": 1.55, "error": 0.45, "verdict": "fine", "reason": null, "moves": []}, {"index": 26, "played": "0 plays 1-6 on 0", "best": "0 plays reverse", "loss": 5.48, "error": 0.62, "verdict": "mistake", "reason": "The better move sheds 30 points now, while Ben is down to 3.", "moves": [{"move": "0 plays reverse", "loss": 0.0, "verdict": "best"}, {"move": "0 plays draw on 2", "loss": 2.85, "verdict": "slip"}, {"move": "0 plays draw on 1", "loss": 3.36, "verdict": "slip"}, {"move": "0 plays 1-6 on 0", "loss": 5.48, "verdict": "mistake"}, {"move": "0 plays 1-0 on 0", "loss": 7.58, "verdict": "mistake"}]}, {"index": 28, "played": "0 plays draw on 1", "best": "0 plays reverse", "loss": 0.0, "error": 0.55, "verdict": "fine", "reason": null, "moves": []}, {"index": 32, "played": "0 plays 1-0 on mexican", "best": "0 plays reverse", "loss": 0.0, "error": 0.5, "verdict": "fine", "reason": null, "moves": []}], "swings": [{"cause": "deal", "start": 0, "end": 0, "luck": 0.01}, {"cause": "others", "start": 0, "end": 4, "luck": 0.04}, {"cause": "others", "start": 5, "end": 7, "luck": -0.55}, {"cause": "others", "start": 8, "end": 10, "luck": -0.23}, {"cause": "others", "start": 11, "end": 13, "luck": -0.56}, {"cause": "others", "start": 15, "end": 16, "luck": 0.97}, {"cause": "draws", "start": 17, "end": 18, "luck": -0.57}, {"cause": "others", "start": 19, "end": 23, "luck": 1.1}, {"cause": "others", "start": 24, "end": 26, "luck": 2.55}, {"cause": "others", "start": 27, "end": 28, "luck": 0.42}, {"cause": "others", "start": 29, "end": 32, "luck": 0.51}, {"cause": "others", "start": 33, "end": 38, "luck": 4.22}]}');
INSERT INTO "reviews" VALUES('kzp3sn7h399b',0,1,8.03,'{"decisions": [{"index": 3, "played": "0 plays 6-3 on 0", "best": "0 plays trade with 1 giving 6-1", "loss": 1.66, "error": 0.45, "verdict": "fine", "reason": null, "moves": []}, {"index": 6, "played": "0 plays 3-3 on 0", "best": "0 plays derail", "loss": 0.0, "error": 0.52, "verdict": "fine", "reason": null, "moves": []}, {"index": 11, "played": "0 plays 2-4 on 0", "best": "0 plays trade with 2 giving 4-2", "loss": 0.0, "error": 0.39, "verdict": "fine", "reason": null, "moves": []}, {"index": 14, "played": "0 plays 0-0 on mexican", "best": "0 plays trade with 2 giving derail", "loss": 1.21, "error": 0.5, "verdict": "fine", "reason": null, "moves": []}, {"index": 20, "played": "0 plays 6-1 on mexican", "best": "0 plays reverse", "loss": 1.96, "error": 0.45, "verdict": "fine", "reason": null, "moves": []}, {"index": 22, "played": "0 plays derail taking draw draw 1-0", "best": "0 plays draw on 1", "loss": 2.07, "error": 0.4, "verdict": "slip", "reason": "The better move lets you go out more often: 78% of the time.", "moves": [{"move": "0 plays draw on 1", "loss": 0.0, "verdict": "best"}, {"move": "0 plays skip on 2", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays draw on 2", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays skip on 1", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 2 giving draw", "loss": 0.0, "verdict": "fine"}, {"move": "0 plays trade with 1 giving reverse", "loss": 0.75, "verdict": "fine"}, {"move": "0 plays reverse", "loss": 1.34, "verdict": "fine"}, {"move": "0 plays trade with 1 giving derail", "loss": 1.57, "verdict": "fine"}, {"move": "0 plays trade with 2 giving derail", "loss": 1.83, "verdict": "fine"}, {"move": "0 plays derail", "loss": 2.07, "verdict": "slip"}, {"move": "0 plays trade with 1 giving draw", "loss": 2.5, "verdict": "slip"}, {"move": "0 plays trade with 2 giving reverse", "loss": 3.54, "verdict": "slip"}, {"move": "0 plays trade with 2 giving skip", "loss": 5.95, "verdict": "mistake"}, {"move": "0 plays trade with 1 giving skip", "loss": 9.73, "verdict": "mistake"}]}, {"index": 25, "played": "0 plays draw on 1", "best": "0 plays skip on 1", "loss": 0.0, "error": 0.23, "verdict": "fine", "reason": null, "moves": []}, {"index": 29, "played": "0 plays reverse", "best": "0 plays skip on 1", "loss": 0.0, "error": 0.27, "verdict": "fine", "reason": null, "moves": []}, {"index": 32, "played": "0 plays reverse", "best": "0 plays skip on 2", "loss": 1.13, "error": 0.26, "verdict": "fine", "reason": null, "moves": []}, {"index": 35, "played": "0 plays 2-2 on 0", "best": "0 plays skip on 1", "loss": 0.0, "error": 0.0, "verdict": "fine", "reason": null, "moves": []}], "swings": [{"cause": "deal", "start": 0, "end": 0, "luck": 1.88}, {"cause": "others", "start": 1, "end": 3, "luck": -1.01}, {"cause": "others", "start": 4, "end": 6, "luck": 0.88}, {"cause": "others", "start": 8, "end": 11, "luck": 0.3}, {"cause": "others", "start": 12, "end": 14, "luck": -0.69}, {"cause": "draws", "start": 15, "end": 16, "luck": 0.18}, {"cause": "others", "start": 17, "end": 20, "luck": 0.99}, {"cause": "others", "start": 21, "end": 22, "luck": -0.75}, {"cause": "others", "start": 22, "end": 25, "luck": 1.92}, {"cause": "others", "start": 26, "end": 29, "luck": -0.52}, {"cause": "others", "start": 30, "end": 32, "luck": 0.2}, {"cause": "others", "start": 33, "end": 35, "luck": 1.08}, {"cause": "others", "start": 37, "end": 39, "luck": 0.0}]}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16), 
	family_id VARCHAR(32), 
	local BOOLEAN NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	seq INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(family_id) REFERENCES families (id)
);
INSERT INTO "tables" VALUES('kzp3sn7h399b','WSXKXW','fbhndb5agx4q',0,1798279994.20794,1.79827999901723504065e+09,85,1,'{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "deluxe", "set": 6, "rounds": 2}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 1, "round_count": 2, "totals": [0, 62, 5], "winners": [0], "assisted": false, "daily": null, "scores": [[0, 30, 2], [0, 32, 3]], "dealt": [{"station": 0, "doubles": 3, "double_blank": 1}, {"station": 0, "doubles": 2, "double_blank": 0}, {"station": 0, "doubles": 1, "double_blank": 0}]}');
INSERT INTO "tables" VALUES('r2t8pdtbc7tm','RFNHWC',NULL,0,1.79828000486295247082e+09,1.79828000695089817049e+09,86,0,'{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "deluxe", "set": 9, "rounds": 3}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 1, "round_count": 3, "totals": [0, 8, 8], "winners": [], "assisted": false, "daily": null}');
INSERT INTO "tables" VALUES('qpseqkdmfcpa','TWDWJH',NULL,0,1.7982800067532346248e+09,1.79828000678070187563e+09,3,0,'{"players": ["Ada", "Ben", "Rosa"], "bots": [null, null, "greedy"], "rules": {"preset": "classic", "rounds": 1}, "allowed": {"oracle": true, "aids": true, "take_back": false}, "started": true, "round": 0, "round_count": 1, "totals": [0, 0, 0], "winners": [], "assisted": false, "daily": null}');
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_tables_family_id ON tables (family_id);
CREATE INDEX ix_claims_player_hash ON claims (player_hash);
CREATE INDEX ix_kept_rules_player_hash ON kept_rules (player_hash);
CREATE INDEX ix_pads_player_hash ON pads (player_hash);
COMMIT;
