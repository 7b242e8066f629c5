-- A store as version 0.1.0 wrote it, with the bundle's document left out.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	event TEXT NOT NULL, 
	turn TEXT, 
	detail JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,'2026-03-20 15:00:00.000000','gig','manager','1','turn','01a2d5165fb818884b4645b534479997','{"role":"store_manager","skill":"payslip","outcome":"answered","about":[{"worker":45}],"reads":[{"payslip":1}]}');
INSERT INTO "audit" VALUES(2,'2026-03-20 15:00:00.000000','gig','manager','1','turn','01a2d5165ff5495ec03cbfe5fe27f00b','{"role":"store_manager","skill":"payslip","outcome":"clarify","about":[],"reads":[]}');
CREATE TABLE bundles (
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "bundles" VALUES('272f094fb558895a','{}','2026-03-20 15:00:00.000000');
CREATE TABLE conversations (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "conversations" VALUES('01a2d5165f8e7468aad12cfa17094651','gig','manager','1','2026-03-20 15:00:00.000000');
CREATE TABLE evidence (
	turn TEXT NOT NULL, 
	items JSON NOT NULL, 
	PRIMARY KEY (turn), 
	FOREIGN KEY(turn) REFERENCES turns (id)
);
INSERT INTO "evidence" VALUES('01a2d5165fb818884b4645b534479997','[{"tool":"payslip","label":"工资条","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"month","label":"月份","unit":""},{"name":"net","label":"实发","unit":"元"},{"name":"base","label":"基本工资","unit":"元"},{"name":"worked","label":"工时","unit":"小时"},{"name":"commission","label":"提成","unit":"元"},{"name":"bonus","label":"奖金","unit":"元"},{"name":"deduction","label":"扣款","unit":"元"},{"name":"status","label":"发放状态","unit":""},{"name":"due_on","label":"计划发放日","unit":""},{"name":"paid_on","label":"实际发放日","unit":""},{"name":"total","label":"实发合计","unit":"元"}],"rows":[{"month":"2026-02","net":3474.55,"base":3124.55,"worked":135.85,"commission":350,"bonus":0,"deduction":0,"status":"已发放","due_on":"2026-03-10","paid_on":"2026-03-10","total":3474.55}],"total":1,"truncated":false}]');
CREATE TABLE turns (
	id TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	message_id TEXT, 
	text TEXT NOT NULL, 
	context JSON NOT NULL, 
	outcome TEXT NOT NULL, 
	skill TEXT, 
	bundle TEXT NOT NULL, 
	rights JSON NOT NULL, 
	reply JSON NOT NULL, 
	memory JSON NOT NULL, 
	trace JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT turns_in_order UNIQUE (conversation, position), 
	CONSTRAINT turns_once UNIQUE (app, subject, message_id), 
	FOREIGN KEY(conversation) REFERENCES conversations (id), 
	FOREIGN KEY(bundle) REFERENCES bundles (hash)
);
INSERT INTO "turns" VALUES('01a2d5165fb818884b4645b534479997','01a2d5165f8e7468aad12cfa17094651',0,'gig','manager','1','first','李四上个月工资多少','{}','answered','payslip','272f094fb558895a','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["04bca5f8","09bacb83","33d72fb5","4f84afdd","5452945e","5d3befd4","656fb95d","7786674f","78f8937f","7aa24c84","830fc5c9","8619e6db","8cfb2c5d","a295d57e","a395ca6d","a7251ce0","b60e2706","bc3e96f5","c90ffae6","da6bf061","dd551f0e","de80261f","f933ead7","f9594a90"]}','{"conversation":"01a2d5165f8e7468aad12cfa17094651","turn":"01a2d5165fb818884b4645b534479997","outcome":"answered","agent":"pay","skill":"payslip","text":"李四2026年2月的工资实发 3,474.55 元。\n· 基本工资 3,124.55 元（135.85 小时），提成 350.00 元，奖金 0.00 元，扣款 0.00 元；已于2026年3月10日发放","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0}}','{"topic":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"waiting":false,"asked":null,"offers":[],"recent":{"person":{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}},"listed":[],"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}}','{"intent":{"turn_type":"request","skill":"payslip","domain":"money","confidence":0.9998409024867115,"candidates":{},"mentions":[{"style":"person","text":"李四","form":"name"}],"references":[],"ordinal":null,"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null}','2026-03-20 15:00:00.000000');
INSERT INTO "turns" VALUES('01a2d5165ff5495ec03cbfe5fe27f00b','01a2d5165f8e7468aad12cfa17094651',1,'gig','manager','1',NULL,'张伟呢','{}','clarify','payslip','272f094fb558895a','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["04bca5f8","09bacb83","33d72fb5","4f84afdd","5452945e","5d3befd4","656fb95d","8619e6db","a295d57e","a7251ce0","c90ffae6","de80261f","f933ead7","f9594a90"]}','{"conversation":"01a2d5165f8e7468aad12cfa17094651","turn":"01a2d5165ff5495ec03cbfe5fe27f00b","outcome":"clarify","agent":"pay","skill":"payslip","text":"有 2 个员工都对得上「张伟」，您说的是哪一个？\n1. 张伟（西湖店，139****0040）\n2. 张伟（西湖店，139****0041）","explanation":null,"options":[{"id":"73fb95d0bcae","label":"张伟（西湖店，139****0040）"},{"id":"1526705d52f2","label":"张伟（西湖店，139****0041）"}],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0}}','{"topic":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"waiting":true,"asked":"whom","offers":[{"label":"张伟（西湖店，139****0040）","draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":40,"has_namesake":true}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"id":"73fb95d0bcae"},{"label":"张伟（西湖店，139****0041）","draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":41,"has_namesake":true}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"id":"1526705d52f2"}],"recent":{"person":{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}},"listed":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":40,"has_namesake":true},{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":41,"has_namesake":true}],"period":null}','{"intent":{"turn_type":"follow_up","skill":null,"domain":null,"confidence":1.0,"candidates":{},"mentions":[{"style":"person","text":"张伟","form":"name"}],"references":[],"ordinal":null,"slots":{},"unheeded":[],"corrects":false,"continues":true,"step":0},"picked":null,"draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null}','2026-03-20 15:00:00.000000');
CREATE TABLE usage (
	turn TEXT NOT NULL, 
	model_calls INTEGER NOT NULL, 
	tokens INTEGER NOT NULL, 
	microseconds BIGINT NOT NULL, 
	PRIMARY KEY (turn), 
	FOREIGN KEY(turn) REFERENCES turns (id)
)
 WITHOUT ROWID

;
INSERT INTO "usage" VALUES('01a2d5165fb818884b4645b534479997',0,0,42691);
INSERT INTO "usage" VALUES('01a2d5165ff5495ec03cbfe5fe27f00b',0,0,58767);
CREATE TRIGGER audit_no_update BEFORE update ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_no_delete BEFORE delete ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
COMMIT;
