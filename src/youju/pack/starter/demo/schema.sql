-- Sample data for `youju eval`. For data that follows the calendar, add data.py with `rows(now)`.
CREATE TABLE accounts (id TEXT PRIMARY KEY, name TEXT, role TEXT, library_id INTEGER, reader_id INTEGER);
CREATE TABLE readers (id INTEGER PRIMARY KEY, library_id INTEGER, name TEXT, phone TEXT);
CREATE TABLE loans (id INTEGER PRIMARY KEY, reader_id INTEGER, title TEXT, due_on DATE, renewals INTEGER, fine INTEGER);

INSERT INTO accounts VALUES
    ('reader', '张三', 'reader', 1, 1),
    ('librarian', '王五', 'librarian', 1, NULL),
    ('head', '赵六', 'head', 1, NULL);
INSERT INTO readers VALUES (1, 1, '张三', '13900000001'), (2, 1, '李四', '13900000002'), (3, 2, '李四', '13900000003');
INSERT INTO loans VALUES
    (1, 1, '红楼梦', '2026-03-25', 2, 0),
    (2, 2, '西游记', '2026-03-10', 0, 500),
    (3, 3, '水浒传', '2026-03-28', 0, 0);
