CREATE TABLE accounts (id TEXT PRIMARY KEY, name TEXT, role TEXT, library_id INTEGER);
INSERT INTO accounts VALUES ('clerk', '小陈', 'clerk', 1), ('head', '王馆长', 'head', 1);

CREATE TABLE loans (id INTEGER PRIMARY KEY, library_id INTEGER, title TEXT, fine_fen INTEGER);
INSERT INTO loans VALUES (1, 1, '红楼梦', 1250), (2, 2, '水浒传', 800);

CREATE TABLE waivers (number INTEGER PRIMARY KEY, key TEXT UNIQUE, loan_id INTEGER, reason TEXT);
