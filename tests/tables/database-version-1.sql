-- A database as version 1 wrote it. Every later version must open it, so never edit this file.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE house_rules (
	game VARCHAR(40) NOT NULL,
	name_key TEXT NOT NULL,
	name TEXT NOT NULL,
	preset VARCHAR(40),
	options JSON NOT NULL,
	PRIMARY KEY (game, name_key)
);
INSERT INTO "house_rules" VALUES('thousand','дача','Дача','classic','{"target": 1000, "opening": 50, "keep": "all", "opening_penalty": 0, "floor": 0, "pits": [[200, 300], [600, 700]], "overtake": 50, "truck": 0, "bolts": 3, "bolt_penalty": 100, "bolts_always": false, "bolts_in_a_row": false, "barrel": "points", "barrel_at": 880, "barrel_tries": 3, "fall_penalty": 100, "falls": 3, "knock_off": "fall"}');
CREATE TABLE moves (
	table_id VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	move TEXT NOT NULL,
	draws JSON NOT NULL,
	joined BOOLEAN NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('3346bf2d8156da24',1,'total 1000','[]',0);
INSERT INTO "moves" VALUES('e91be89c9e0f1c23',1,'dice 1 1 1 2 3','[[0, 6, 1], [0, 6, 1], [0, 6, 1], [0, 6, 2], [0, 6, 3]]',0);
INSERT INTO "moves" VALUES('e91be89c9e0f1c23',2,'roll','[]',0);
INSERT INTO "moves" VALUES('e91be89c9e0f1c23',3,'dice 5 2','[[0, 6, 5], [0, 6, 2]]',1);
CREATE TABLE results (
	table_id VARCHAR(32) NOT NULL,
	name_key TEXT NOT NULL,
	name TEXT NOT NULL,
	won INTEGER NOT NULL,
	PRIMARY KEY (table_id, name_key),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('3346bf2d8156da24','анна','Анна',1);
INSERT INTO "results" VALUES('3346bf2d8156da24','b','B',0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL,
	game VARCHAR(40) NOT NULL,
	preset VARCHAR(40),
	options JSON NOT NULL,
	players JSON NOT NULL,
	settings JSON NOT NULL,
	throw_off JSON NOT NULL,
	owed JSON NOT NULL,
	revision INTEGER NOT NULL,
	played INTEGER NOT NULL,
	summary JSON NOT NULL,
	over BOOLEAN NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3346bf2d8156da24','thousand','no-barrel','{"target": 1000, "opening": 50, "keep": "all", "opening_penalty": 0, "floor": 0, "pits": [[200, 300], [600, 700]], "overtake": 50, "truck": 555, "bolts": 3, "bolt_penalty": 100, "bolts_always": false, "bolts_in_a_row": false, "barrel": "none", "barrel_at": 880, "barrel_tries": 3, "fall_penalty": 100, "falls": 3, "knock_off": "fall"}','["\u0410\u043d\u043d\u0430", "B"]','{"real_dice": true, "announce": true}','[]','[]',0,1,'{"players": ["\u0410\u043d\u043d\u0430", "B"], "scores": [1000, 0], "winners": [0], "round": 1}',1,1.79816473029832506183e+09);
INSERT INTO "tables" VALUES('e91be89c9e0f1c23','thousand','classic','{"target": 1000, "opening": 50, "keep": "all", "opening_penalty": 0, "floor": 0, "pits": [[200, 300], [600, 700]], "overtake": 50, "truck": 555, "bolts": 3, "bolt_penalty": 100, "bolts_always": false, "bolts_in_a_row": false, "barrel": "points", "barrel_at": 880, "barrel_tries": 3, "fall_penalty": 100, "falls": 3, "knock_off": "fall"}','["B", "\u0410\u043d\u043d\u0430"]','{"real_dice": false, "announce": true}','[[5, 2]]','[[0, 6, 5], [0, 6, 2]]',0,1,'{"players": ["B", "\u0410\u043d\u043d\u0430"], "scores": [0, 0], "winners": [], "round": 1}',0,1.79816473030404520034e+09);
CREATE INDEX tables_by_recency ON tables (over, updated);
COMMIT;
