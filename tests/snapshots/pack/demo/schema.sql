CREATE TABLE accounts (id TEXT PRIMARY KEY, name TEXT, role TEXT, library_id INTEGER, reader_id INTEGER);
CREATE TABLE account_branches (account_id TEXT, branch_id INTEGER);
CREATE TABLE branches (id INTEGER PRIMARY KEY, library_id INTEGER, name TEXT);
CREATE TABLE readers (id INTEGER PRIMARY KEY, library_id INTEGER, branch_id INTEGER, name TEXT, phone TEXT, barred INTEGER);
CREATE TABLE loans (id INTEGER PRIMARY KEY, reader_id INTEGER, title TEXT, due_on DATE, renewals INTEGER, fine INTEGER);

INSERT INTO accounts VALUES
    ('librarian', '王五', 'librarian', 1, NULL), ('colleague', '钱七', 'librarian', 1, NULL),
    ('narrower', '孙八', 'librarian', 1, NULL), ('head', '赵六', 'head', 1, NULL), ('stranger', '周九', 'librarian', 2, NULL);
INSERT INTO account_branches VALUES
    ('librarian', 1), ('librarian', 2), ('colleague', 1), ('colleague', 2), ('narrower', 2), ('stranger', 3);
INSERT INTO branches VALUES (1, 1, '城东分馆'), (2, 1, '湖滨分馆'), (3, 2, '城东分馆');
INSERT INTO readers VALUES
    (701, 1, 1, '张三', '13900000001', 0), (702, 1, 1, '李四', '13900000002', 0), (703, 1, 1, '吴十', '13900000003', 0),
    (704, 1, 1, '郑一', '13900000004', 1), (705, 1, 2, '冯二', '13900000005', 0), (706, 2, 3, '陈三', '13900000006', 0);
INSERT INTO loans VALUES
    (1, 701, '红楼梦', '2026-02-18', 0, 300), (2, 701, '西游记', '2026-03-01', 0, 100), (3, 702, '水浒传', '2026-03-10', 0, 50),
    (4, 703, '三国演义', '2026-02-28', 0, 0), (5, 704, '史记', '2026-03-01', 0, 900), (6, 705, '汉书', '2026-03-01', 0, 0),
    (7, 706, '论语', '2026-03-01', 0, 7000);
