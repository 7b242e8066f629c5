-- A store as version 0.5.0 wrote it, without the unused contracts, and with only the time zone of each bundle.
BEGIN TRANSACTION;
CREATE TABLE actions (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	asker TEXT NOT NULL, 
	state TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	open BOOLEAN, 
	revision INTEGER NOT NULL, 
	body JSON NOT NULL, 
	wake_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	leases INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT actions_once UNIQUE (fingerprint, open)
);
INSERT INTO "actions" VALUES('066412ff085548a5785a2bc236b44d3f','gig','1','worker','awaiting_approval','d2ffb8f4d54d767c50208a53b4b12f8a',1,2,'{"id":"066412ff085548a5785a2bc236b44d3f","tenant":"1","asker":"worker","asker_name":"林晓雨","rights":{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]}},"contract":"punch_correction","version":1,"charter":"0e243d521d4576ec","bundle":"ac8f4db80fcf5932","title":"补卡","inputs":{"worker_id":1,"work_date":"2026-03-19","kind":"in","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下"},"owners":{"enterprise":1,"company":1,"store":1,"worker":1},"persons":["worker:1","name:林晓雨"],"shown":{"worker_id":"林晓雨","work_date":"2026年3月19日","kind":"上班卡","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下","next_day":"否"},"summary":"为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下","warnings":[],"fingerprint":"d2ffb8f4d54d767c50208a53b4b12f8a","resource":"[\"gig\", \"1\", \"punches of 1 on 2026-03-19\"]","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0},{"name":"correct","kind":"write","label":"补录打卡","state":"pending","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0}],"created_at":"2026-03-20T15:00:00+08:00","wake_at":null,"state":"awaiting_approval","conversation":"066412ff073981107a11892dd8b5b3d7","confirmed_by":"asker","undoes":null,"earlier_receipts":{},"receipt":null,"reason":null,"notes":[],"ended_at":null,"revision":2}',NULL,0.0,0);
INSERT INTO "actions" VALUES('06641951795e443286bccde59cbbb17c','gig','1','worker','cancelled','d8b60f97676dae93c0bd05f379204715',NULL,3,'{"id":"06641951795e443286bccde59cbbb17c","tenant":"1","asker":"worker","asker_name":"林晓雨","rights":{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]}},"contract":"leave_request","version":1,"charter":"808c00993263e1f8","bundle":"dc1720143584cf74","title":"请假","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"家里有事"},"owners":{"enterprise":1,"company":1,"store":1,"worker":1},"persons":["worker:1","name:林晓雨"],"shown":{"worker_id":"林晓雨","from_date":"2026年4月10日","to_date":"2026年4月10日","reason":"家里有事","days":"1 天"},"summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事","warnings":[],"fingerprint":"d8b60f97676dae93c0bd05f379204715","resource":"[\"gig\", \"1\", \"leave of 1 from 2026-04-10\"]","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0,"restored":false},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0,"restored":false}],"created_at":"2026-03-20T15:01:02.646608+08:00","wake_at":null,"state":"cancelled","conversation":"06641951771e76a1f236e16688ad36ba","confirmed_by":"asker","undoes":null,"earlier_receipts":{},"receipt":null,"reason":null,"code":null,"frozen":{},"notes":[],"ended_at":"2026-03-20T15:02:00+08:00","revision":3}',NULL,0.0,0);
INSERT INTO "actions" VALUES('06641b6db79a76cdc9010d5ec9a9da98','gig','1','worker','awaiting_approval','d8b60f97676dae93c0bd05f379204715',1,2,'{"id":"06641b6db79a76cdc9010d5ec9a9da98","tenant":"1","asker":"worker","asker_name":"林晓雨","rights":{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]}},"contract":"leave_request","version":1,"charter":"808c00993263e1f8","bundle":"c946ff33a23a2bb0","title":"请假","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"要搬家"},"owners":{"enterprise":1,"company":1,"store":1,"worker":1},"persons":["worker:1","name:林晓雨"],"shown":{"worker_id":"林晓雨","from_date":"2026年4月10日","to_date":"2026年4月10日","reason":"要搬家","days":"1 天"},"summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家","warnings":[],"fingerprint":"d8b60f97676dae93c0bd05f379204715","resource":"[\"gig\", \"1\", \"leave of 1 from 2026-04-10\"]","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0,"restored":false},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"other_receipts":[],"by":[],"person":null,"tries":0,"first_tried_at":null,"may_have_arrived":false,"in_doubt":false,"waiting_since":null,"delays":0,"restored":false}],"created_at":"2026-03-20T15:02:00+08:00","wake_at":null,"state":"awaiting_approval","conversation":"06641b6db375cd8dc8ec1acd86bacc59","confirmed_by":"asker","undoes":null,"earlier_receipts":{},"receipt":null,"reason":null,"code":null,"frozen":{},"notes":[],"ended_at":null,"revision":2}',NULL,0.0,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0024');
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	event TEXT NOT NULL, 
	turn TEXT, 
	detail JSON NOT NULL, action TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,'2026-03-20 07:00:00.000000','gig','manager','1','turn','066412ff053d2c2ed1fbdf3086ded8fe','{"role":"store_manager","skill":"payslip","outcome":"answered","about":[{"worker":45}],"reads":[{"payslip":1}]}',NULL);
INSERT INTO "audit" VALUES(2,'2026-03-20 07:00:00.000000','gig','manager','1','turn','066412ff06375c25dd57890a3c11afa3','{"role":"store_manager","skill":"payslip","outcome":"clarify","about":[],"reads":[]}',NULL);
INSERT INTO "audit" VALUES(3,'2026-03-20 07:00:00.000000','gig','worker','1','proposed','066412ff07394a9e6ab3d282d0a8e654','{"state":"proposed","inputs":{"worker_id":1,"work_date":"2026-03-19","kind":"in","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下"}}','066412ff085548a5785a2bc236b44d3f');
INSERT INTO "audit" VALUES(4,'2026-03-20 07:00:00.000000','gig','worker','1','verdict','066412ff07394a9e6ab3d282d0a8e654','{"contract":"punch_correction","charter":"0e243d521d4576ec","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"work_date":"2026-03-19","kind":"in","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','066412ff085548a5785a2bc236b44d3f');
INSERT INTO "audit" VALUES(5,'2026-03-20 07:00:00.000000','gig','worker','1','turn','066412ff07394a9e6ab3d282d0a8e654','{"role":"worker","skill":"punch_correction","outcome":"confirm","about":[],"reads":[]}',NULL);
INSERT INTO "audit" VALUES(6,'2026-03-20 07:00:00.000000','gig','worker','1','verdict','066412ff08bb207cb5a91e2ba8145668','{"contract":"punch_correction","charter":"0e243d521d4576ec","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"work_date":"2026-03-19","kind":"in","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','066412ff085548a5785a2bc236b44d3f');
INSERT INTO "audit" VALUES(7,'2026-03-20 07:00:00.000000','gig','worker','1','confirmed','066412ff08bb207cb5a91e2ba8145668','{"state":"awaiting_approval"}','066412ff085548a5785a2bc236b44d3f');
INSERT INTO "audit" VALUES(8,'2026-03-20 07:00:00.000000','gig','worker','1','task_opened','066412ff08bb207cb5a91e2ba8145668','{"task":"066412ff08f433c9445ca660b32af3bc","kind":"approval","owner":"manager","due_at":"2026-03-21T15:00:00+08:00"}','066412ff085548a5785a2bc236b44d3f');
INSERT INTO "audit" VALUES(9,'2026-03-20 07:00:00.000000','gig','worker','1','turn','066412ff08bb207cb5a91e2ba8145668','{"role":"worker","skill":"punch_correction","outcome":"submitted","about":[],"reads":[]}',NULL);
INSERT INTO "audit" VALUES(10,'2026-03-20 07:00:00.000000','gig','w3','1','task_opened','066412ff0949043a7780f368333a821b','{"task":"066412ff09655e8176f04c5314cdad49","kind":"handoff","owner":"manager","due_at":"2026-03-20T15:30:00+08:00"}',NULL);
INSERT INTO "audit" VALUES(11,'2026-03-20 07:00:00.000000','gig','w3','1','turn','066412ff0949043a7780f368333a821b','{"role":"worker","skill":"human","outcome":"handed_off","about":[],"reads":[]}',NULL);
INSERT INTO "audit" VALUES(12,'2026-03-20 07:00:00.000000','gig','manager','1','turn','066412ff099428183eae9cf45d42009a','{"role":"store_manager","skill":"overtime_check","outcome":"answered","about":[],"reads":[{"over":2}]}',NULL);
INSERT INTO "audit" VALUES(13,'2026-03-20 07:00:00.000000','gig','shell','1','document_published',NULL,'{"conflicts":0,"document":"夜班补贴.md","revision":1,"digest":"db268153b6a825d1d13f9fc5cac8058d09f4f45ead50cf5c30a129324a45d154"}',NULL);
INSERT INTO "audit" VALUES(14,'2026-03-20 07:00:00.000000','gig','worker','1','turn','066415858fb92b88760243987b2709c4','{"role":"worker","skill":"policy_question","outcome":"answered","about":[],"agent":"service","reads":[{"passages":1}]}',NULL);
INSERT INTO "audit" VALUES(15,'2026-03-20 07:00:00.000000','gig','worker','1','feedback','066415858fb92b88760243987b2709c4','{"helpful":true}',NULL);
INSERT INTO "audit" VALUES(16,'2026-03-20 07:00:00.000000','gig','worker','1','turn','06641585906feb29bf6f57cc31a8fa01','{"role":"worker","skill":null,"outcome":"clarify","about":[],"agent":"service","reads":[]}',NULL);
INSERT INTO "audit" VALUES(17,'2026-03-20 07:00:00.000000','gig','worker','1','turn','0664158590998b098a6627fca23287a4','{"role":"worker","skill":null,"outcome":"clarify","about":[],"agent":"service","reads":[]}',NULL);
INSERT INTO "audit" VALUES(18,'2026-03-20 07:00:00.000000','gig','manager','1','turn','0664158590ac2bace7d20e064bd92911','{"role":"store_manager","skill":"attendance_trend","outcome":"answered","about":[],"agent":"analysis","reads":[{"total":1},{"course":28}]}',NULL);
INSERT INTO "audit" VALUES(19,'2026-03-20 07:01:01.534780','gig','operator','1','grant_given',NULL,'{"holder":"executive","grant":"publish"}',NULL);
INSERT INTO "audit" VALUES(20,'2026-03-20 07:01:02.223063','gig','hr','1','signed_in',NULL,'{}',NULL);
INSERT INTO "audit" VALUES(21,'2026-03-20 07:01:02.494721','gig','worker','1','binding_code_made',NULL,'{"holder":"worker"}',NULL);
INSERT INTO "audit" VALUES(22,'2026-03-20 07:01:02.535066','gig','worker','1','channel_bound',NULL,'{"holder":"worker","channel":"chat","sender":"lin"}',NULL);
INSERT INTO "audit" VALUES(23,'2026-03-20 07:01:02.609155','gig','manager','1','binding_code_made',NULL,'{"holder":"manager"}',NULL);
INSERT INTO "audit" VALUES(24,'2026-03-20 07:01:02.646608','gig','worker','1','proposed','06641951771dc8086f72f540b8c0f1a7','{"state":"proposed","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"家里有事"}}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(25,'2026-03-20 07:01:02.646608','gig','worker','1','verdict','06641951771dc8086f72f540b8c0f1a7','{"contract":"leave_request","charter":"808c00993263e1f8","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"家里有事"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(26,'2026-03-20 07:01:02.646608','gig','worker','1','turn','06641951771dc8086f72f540b8c0f1a7','{"role":"worker","skill":"leave_request","outcome":"confirm","about":[],"agent":"assistant","reads":[]}',NULL);
INSERT INTO "audit" VALUES(27,'2026-03-20 07:01:13.026626','gig','worker','1','verdict','066419517cdafb03ef2bfc1d9a710f20','{"contract":"leave_request","charter":"808c00993263e1f8","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"家里有事"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(28,'2026-03-20 07:01:13.026626','gig','worker','1','confirmed','066419517cdafb03ef2bfc1d9a710f20','{"state":"awaiting_approval"}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(29,'2026-03-20 07:01:13.026626','gig','worker','1','task_opened','066419517cdafb03ef2bfc1d9a710f20','{"task":"066419517d1f85f68f40e1e0779f34c2","kind":"approval","owner":"manager","due_at":"2026-03-21T15:01:13.026626+08:00"}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(30,'2026-03-20 07:01:13.026626','gig','worker','1','turn','066419517cdafb03ef2bfc1d9a710f20','{"role":"worker","skill":"leave_request","outcome":"submitted","about":[],"agent":"assistant","reads":[]}',NULL);
INSERT INTO "audit" VALUES(31,'2026-03-20 07:01:13.109512','gig','manager','1','key_made',NULL,'{"key":"066419517e4801291ed1bd9c6ea44596","holder":"manager","name":"脚本","agent":false}',NULL);
INSERT INTO "audit" VALUES(32,'2026-03-20 07:01:13.122463','gig','hr','1','model_added',NULL,'{"model":"qwen-plus#ce36eb","address":"https://dashscope.aliyuncs.com/compatible-mode/v1"}',NULL);
INSERT INTO "audit" VALUES(33,'2026-03-20 07:01:13.141377','gig','worker','1','turn','066419517eaaf8a2dff230ab47ad0e86','{"role":"worker","skill":null,"outcome":"unsupported","about":[],"agent":"service","reads":[]}',NULL);
INSERT INTO "audit" VALUES(34,'2026-03-20 07:01:13.167000','gig','manager','1','turn','066419517f0f2a617efc3da0b3b55650','{"role":"store_manager","skill":null,"outcome":"unsupported","about":[],"agent":"service","reads":[]}',NULL);
INSERT INTO "audit" VALUES(35,'2026-03-20 07:01:13.214426','gig','hr','1','turn','066419517fc86e543535da6e93eb0b50','{"role":"hr","skill":null,"outcome":"unsupported","about":[],"agent":"service","reads":[]}',NULL);
INSERT INTO "audit" VALUES(36,'2026-03-20 07:01:13.371421','gig','executive','1','questions_clustered',NULL,'{"questions":5}',NULL);
INSERT INTO "audit" VALUES(37,'2026-03-20 07:01:14.460842','gig','executive','1','cluster_dismissed',NULL,'{"cluster":"05181e8a8f"}',NULL);
INSERT INTO "audit" VALUES(38,'2026-03-20 07:01:14.478461','gig','executive','1','release_submitted',NULL,'{"release":"cd54e42cae","state":"checking","title":"改名"}',NULL);
INSERT INTO "audit" VALUES(39,'2026-03-20 07:01:25.672257','gig','youju','1','release_checked',NULL,'{"release":"cd54e42cae","state":"ready","faults":0}',NULL);
INSERT INTO "audit" VALUES(40,'2026-03-20 07:01:25.698893','gig','operator','1','release_approved',NULL,'{"release":"cd54e42cae","state":"approved","share":5,"accepted":[],"alone":false}',NULL);
INSERT INTO "audit" VALUES(41,'2026-03-20 07:01:25.710503','gig','executive','1','release_promoted',NULL,'{"release":"cd54e42cae","state":"live"}',NULL);
INSERT INTO "audit" VALUES(42,'2026-03-20 07:02:00.000000','gig','worker','1','task_closed',NULL,'{"task":"066419517d1f85f68f40e1e0779f34c2","kind":"approval","owner":"manager","decision":null,"note":""}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(43,'2026-03-20 07:02:00.000000','gig','worker','1','cancelled',NULL,'{"state":"cancelled"}','06641951795e443286bccde59cbbb17c');
INSERT INTO "audit" VALUES(44,'2026-03-20 07:02:00.000000','gig','worker','1','turn','06641b6db375ae7af96bf8845deaac2c','{"role":"worker","skill":"payslip","outcome":"answered","about":[],"agent":"pay","reads":[{"payslip":1}]}',NULL);
INSERT INTO "audit" VALUES(45,'2026-03-20 07:02:00.000000','gig','worker','1','feedback','06641b6db375ae7af96bf8845deaac2c','{"helpful":true,"score":4}',NULL);
INSERT INTO "audit" VALUES(46,'2026-03-20 07:02:00.000000','gig','worker','1','turn','06641b6db4ef8d4f3219e3e373e12300','{"role":"worker","skill":null,"outcome":"answered","about":[],"agent":"pay","reads":[]}',NULL);
INSERT INTO "audit" VALUES(47,'2026-03-20 07:02:00.000000','gig','worker','1','proposed','06641b6db5ba9f01a91287744653943d','{"state":"proposed","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"要搬家"}}','06641b6db79a76cdc9010d5ec9a9da98');
INSERT INTO "audit" VALUES(48,'2026-03-20 07:02:00.000000','gig','worker','1','verdict','06641b6db5ba9f01a91287744653943d','{"contract":"leave_request","charter":"808c00993263e1f8","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"要搬家"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','06641b6db79a76cdc9010d5ec9a9da98');
INSERT INTO "audit" VALUES(49,'2026-03-20 07:02:00.000000','gig','worker','1','turn','06641b6db5ba9f01a91287744653943d','{"role":"worker","skill":"leave_request","outcome":"confirm","about":[],"agent":"assistant","reads":[]}',NULL);
INSERT INTO "audit" VALUES(50,'2026-03-20 07:02:00.000000','gig','worker','1','verdict','06641b6db82e5f1b782394b970053601','{"contract":"leave_request","charter":"808c00993263e1f8","undo":false,"situation":{"role":"worker","inputs":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"要搬家"},"autonomy":"act","stopped":false,"may_read":true,"faults":{},"unmet":[],"changed":[],"step":null,"approved":[],"unseen":[],"tenants":["1"]},"verdict":{"decision":"await_approval","rulings":[{"check":"contract","code":null,"about":[]},{"check":"state","code":null,"about":[]},{"check":"inputs","code":null,"about":[]},{"check":"gate","code":"needs_approval","about":["manager"]},{"check":"tenant","code":null,"about":[]}]}}','06641b6db79a76cdc9010d5ec9a9da98');
INSERT INTO "audit" VALUES(51,'2026-03-20 07:02:00.000000','gig','worker','1','confirmed','06641b6db82e5f1b782394b970053601','{"state":"awaiting_approval"}','06641b6db79a76cdc9010d5ec9a9da98');
INSERT INTO "audit" VALUES(52,'2026-03-20 07:02:00.000000','gig','worker','1','task_opened','06641b6db82e5f1b782394b970053601','{"task":"06641b6db89b57b049652405bde70520","kind":"approval","owner":"manager","due_at":"2026-03-21T15:02:00+08:00"}','06641b6db79a76cdc9010d5ec9a9da98');
INSERT INTO "audit" VALUES(53,'2026-03-20 07:02:00.000000','gig','worker','1','turn','06641b6db82e5f1b782394b970053601','{"role":"worker","skill":"leave_request","outcome":"submitted","about":[],"agent":"assistant","reads":[]}',NULL);
INSERT INTO "audit" VALUES(54,'2026-03-20 07:02:00.000000','gig','operator','1','quota_set',NULL,'{"tokens":5000000,"yuan":null}',NULL);
CREATE TABLE audit_gaps (
	id INTEGER NOT NULL, 
	noticed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	link BLOB NOT NULL, 
	highest BIGINT NOT NULL, 
	counted BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,54,X'146BDBDAFC3F99D3345BE29E354167874B2335944D48B63C7323324F3AD1B20D',54,54);
CREATE TABLE audit_seals (
	position INTEGER NOT NULL, 
	audit BIGINT NOT NULL, 
	link BLOB NOT NULL, 
	subject_salt BLOB, 
	subject_digest BLOB, 
	detail_salt BLOB, 
	detail_digest BLOB, 
	at DOUBLE NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	subject TEXT NOT NULL, 
	event TEXT NOT NULL, 
	turn TEXT, 
	PRIMARY KEY (position)
);
INSERT INTO "audit_seals" VALUES(1,1,X'40E130311B9B894991537EB5C3845F69837CC199A9294D1316FA3ADFDA02AB9A',X'B648BECBE817843E46636336535A1E80',NULL,X'0AF7076E231C0AF830AE0E474C7E464E',NULL,1773990000.0,'gig','1','manager','turn','066412ff053d2c2ed1fbdf3086ded8fe');
INSERT INTO "audit_seals" VALUES(2,2,X'31D05FB554D4D4F835AE4C1FF0446157F3D2FEC0CA1D614E173580FFECD94B1B',X'4D7FB4FBC9AFEEFBFB1418CB135587D7',NULL,X'B4B5D21EF4D09EF8C20C3D324DE981BB',NULL,1773990000.0,'gig','1','manager','turn','066412ff06375c25dd57890a3c11afa3');
INSERT INTO "audit_seals" VALUES(3,3,X'E308BDCDF1A8694D3600A951847EB20F13984B71274C12077DACD2E8CDA19F89',X'77104BA5D01978B0A13ED7627391CD0E',NULL,X'18FF8D234B15252583585A072463CD5C',NULL,1773990000.0,'gig','1','worker','proposed','066412ff07394a9e6ab3d282d0a8e654');
INSERT INTO "audit_seals" VALUES(4,4,X'2C8ABF045276FF2B0CD8A69269CC109BCE4FC1EF3FF08A509E07DB1AA4BC7065',X'A3546114B4BF0D59A6FE5438158A7AF8',NULL,X'07931586DB684E6D11A2E18E6A07E59E',NULL,1773990000.0,'gig','1','worker','verdict','066412ff07394a9e6ab3d282d0a8e654');
INSERT INTO "audit_seals" VALUES(5,5,X'59F495BAFA226A66C395EA4036FC3684FFE3F1BF63C2C0407B6D0461A2D1A882',X'387BA80AAF96BCC3D636D1E6F52A893F',NULL,X'7080426A4D8E4EE5721C3410F707A665',NULL,1773990000.0,'gig','1','worker','turn','066412ff07394a9e6ab3d282d0a8e654');
INSERT INTO "audit_seals" VALUES(6,6,X'2A9AF6CFE85687BF7D0E7CF888021A3C5768A42485C4052104DD157DAA5C4164',X'0309057437A806A7289104E84BC73398',NULL,X'67BD2C4D8E086375BC2ECACBAAF3BFE3',NULL,1773990000.0,'gig','1','worker','verdict','066412ff08bb207cb5a91e2ba8145668');
INSERT INTO "audit_seals" VALUES(7,7,X'BAA207F1747AE46742E1EE1FDDA134686BDD2F65EC7127B3238C206A780B26F6',X'618468E1B84AB3981E0BE0CF0ADA8A1E',NULL,X'656EB4ACB884FC7C42F5B54562F72798',NULL,1773990000.0,'gig','1','worker','confirmed','066412ff08bb207cb5a91e2ba8145668');
INSERT INTO "audit_seals" VALUES(8,8,X'9052190EED06C4FCBE6D500861C6192DAFD7A3601099E62107D554854713B227',X'E19AB5B1596161CEAA1028F7308EF458',NULL,X'51C5049FC2E622FD25E0D19EC74C78D6',NULL,1773990000.0,'gig','1','worker','task_opened','066412ff08bb207cb5a91e2ba8145668');
INSERT INTO "audit_seals" VALUES(9,9,X'6364EC49AA1098DF33926F08F7B47AA90B33AE76386E3A9FC15B02B12C8CC95D',X'89135F35EEA76D63E8CE24F3827FCB9B',NULL,X'2BBF4DE77CE7833D03307DD3115DFCD2',NULL,1773990000.0,'gig','1','worker','turn','066412ff08bb207cb5a91e2ba8145668');
INSERT INTO "audit_seals" VALUES(10,10,X'2B8E88F55DC96B767D57023BC73B83986E8C3C646EFF03349BAEC0400CE61EBE',X'C41598ADC8133CCA824F912E09F10662',NULL,X'FC0753077BE8BB00ED0B55C6DE150A10',NULL,1773990000.0,'gig','1','w3','task_opened','066412ff0949043a7780f368333a821b');
INSERT INTO "audit_seals" VALUES(11,11,X'7A2CD77D459AD8EABA6A7D6BE1B632BBB516AC7D1D9622EF3D71B007CFBA5A09',X'A634F643A34C67360B52B7499DFD9CC1',NULL,X'238BA60CF15031E08E12CE744B1CF4D8',NULL,1773990000.0,'gig','1','w3','turn','066412ff0949043a7780f368333a821b');
INSERT INTO "audit_seals" VALUES(12,12,X'60381E4AFEDE33B94FCDA0ABF3BBF992013A1936BFD979843DDB7DC026317BB0',X'CC41CA4042A59AD30BE4CCA14E5A19A2',NULL,X'DC93755BAEC965ECA2B7395510A0D828',NULL,1773990000.0,'gig','1','manager','turn','066412ff099428183eae9cf45d42009a');
INSERT INTO "audit_seals" VALUES(13,13,X'A7BAF3151B7251E54A6F250E01BD0D473DC23F0DEC8D90F05C21160D5627B326',X'03ED5596D4441FB0E9D4DDB1C0E1C898',NULL,X'32ADD539DCC74F1B14836CD5B742F8E0',NULL,1773990000.0,'gig','1','shell','document_published',NULL);
INSERT INTO "audit_seals" VALUES(14,14,X'AE5AA1ADC5CAF96A6178BB322076D58AA5AAD9762A1BFADB014D8961EB08BBE9',X'6D2EC46F0F4559506D24DAA59A868F34',NULL,X'5085FF88D5538418F7316FCA0A621C91',NULL,1773990000.0,'gig','1','worker','turn','066415858fb92b88760243987b2709c4');
INSERT INTO "audit_seals" VALUES(15,15,X'E53A456533B4D877A2FC83EC535E87E7E43FB994A87E9414A3D93D9DB871E8D6',X'C63A4F20CBF1D6C9810DE7E50AD887F7',NULL,X'9EE954C97A546803D446DD9BC767691E',NULL,1773990000.0,'gig','1','worker','feedback','066415858fb92b88760243987b2709c4');
INSERT INTO "audit_seals" VALUES(16,16,X'62C3D5ECB0C044F53795F09B185F73928ADA70AF7E0BCE15270D685BDCF84E51',X'2D736E29431EFD8CA73E86058F0E2835',NULL,X'705C5769BACA5896CCEF5F31F1A7BD2E',NULL,1773990000.0,'gig','1','worker','turn','06641585906feb29bf6f57cc31a8fa01');
INSERT INTO "audit_seals" VALUES(17,17,X'D6C8B5F0714736092851A4C44457397E0A2CCD70F1B1FCB7F64DEC31BF81BD2A',X'92AD566BC998E6B9099593CD7158B8BF',NULL,X'525EEFBD65CA7AACCA13D07C14B34F4A',NULL,1773990000.0,'gig','1','worker','turn','0664158590998b098a6627fca23287a4');
INSERT INTO "audit_seals" VALUES(18,18,X'8A626E8C03E769EBF0D4341B693EA9024D51FE365B325FF317C5068FE1D4D570',X'E72831ED7D9A1D007F3C1F168755F0AA',NULL,X'FD54CE79A2D023CEFCE4A14370A2993F',NULL,1773990000.0,'gig','1','manager','turn','0664158590ac2bace7d20e064bd92911');
INSERT INTO "audit_seals" VALUES(19,19,X'0DB0E6DD14E26BD58D2C3A027B0B96FA20802F53C4F9FC3C4FC723DD85147DD6',X'BF6FAEFDBCA2981DE019DFAA9BC8BDC7',NULL,X'C6CD003BAFA700DA1CFC21B744F42412',NULL,1773990061.53478,'gig','1','operator','grant_given',NULL);
INSERT INTO "audit_seals" VALUES(20,20,X'B663A19B2492C1D5B0E097A4EB34692AB17DF4F7C0D824FF7877F461B90FACB1',X'0E20132BFDBE32CA28FE2EB8F79601F9',NULL,X'83EB825FA23D982B6D87A45B84C5FB81',NULL,1.77399006222306299205e+09,'gig','1','hr','signed_in',NULL);
INSERT INTO "audit_seals" VALUES(21,21,X'A8268C665706069D2B332086C543C9CE1597CA3EFE5FA3B8591EAD0BB6387546',X'87C323ACFEFC7A46DC2D02A868542385',NULL,X'8C2B63C7840114F33305254BA36DA93D',NULL,1.7739900624947209358e+09,'gig','1','worker','binding_code_made',NULL);
INSERT INTO "audit_seals" VALUES(22,22,X'788C224E39CE5D753DBE3B9F1300DED4A39E428F826206139A86922FCB5D6B43',X'AD6E300416210ECFD9C06594B242915B',NULL,X'3C543A983B36A027B70F5E7EFEB36E5C',NULL,1.77399006253506588931e+09,'gig','1','worker','channel_bound',NULL);
INSERT INTO "audit_seals" VALUES(23,23,X'1377C42E2FDB69C86F7000A53C0A6D81827EDF4AE910EACAD81D86EE88729A50',X'67E5332818A5CEBA4D8FFA016085ED70',NULL,X'5EC3C1273F739F991DC2576C4F11D840',NULL,1.77399006260915493961e+09,'gig','1','manager','binding_code_made',NULL);
INSERT INTO "audit_seals" VALUES(24,24,X'BEEDEF16AA2062183D8BBE0D2AF9F3B4D2F8D2392C78709D35F4DB6E041FC836',X'8ACD8FA10887F5E5E638F8FDF879873A',NULL,X'125BDB9CFA7BCD295E51E923B6CE0F81',NULL,1.7739900626466081142e+09,'gig','1','worker','proposed','06641951771dc8086f72f540b8c0f1a7');
INSERT INTO "audit_seals" VALUES(25,25,X'F9167292E880D99A963CC376D6A3058F36AB33778B81A9ACA5D325AC070C0987',X'38B3E1933A2E36EB80629BCE97107B26',NULL,X'453CE75F5FF87A990FD7CA438C9CA939',NULL,1.7739900626466081142e+09,'gig','1','worker','verdict','06641951771dc8086f72f540b8c0f1a7');
INSERT INTO "audit_seals" VALUES(26,26,X'FEA04F82C2EDDA2BAC8CAAF1FCDD7FA7FDD2B3FCC39C56AF1F52A8FE67697C70',X'A95DBACADBA6A7863CEE42EF307B08E6',NULL,X'2D4B4E210CA7D531E9B04A0C4B92E369',NULL,1.7739900626466081142e+09,'gig','1','worker','turn','06641951771dc8086f72f540b8c0f1a7');
INSERT INTO "audit_seals" VALUES(27,27,X'D06421889D494C9F3D55EE622E94FF598F3AE82F67DE3F33B4400A41EF6B3464',X'10C2EB4F2D153AD4F1D6329AB3535F90',NULL,X'03E305952F23BC92D79CCD17D7040FC8',NULL,1.77399007302662611003e+09,'gig','1','worker','verdict','066419517cdafb03ef2bfc1d9a710f20');
INSERT INTO "audit_seals" VALUES(28,28,X'E40BA181C8FCAE0E1A40B347ABBC4E608100A846CAFB29EFBF3784C6A9CC11C8',X'69B038CCCAF431699195BE1D3B51DD36',NULL,X'998BF42EED9CF9C2BAC0F9A120A6E9F6',NULL,1.77399007302662611003e+09,'gig','1','worker','confirmed','066419517cdafb03ef2bfc1d9a710f20');
INSERT INTO "audit_seals" VALUES(29,29,X'75CFF65A08F1DC8A077631D9F17EBE0806BF849A5578FDC7BF8AD9BF083DD670',X'42EB0DAC6B3DBD731EF97EFCF8B6D923',NULL,X'A5300FC704E624E582D090639B272B68',NULL,1.77399007302662611003e+09,'gig','1','worker','task_opened','066419517cdafb03ef2bfc1d9a710f20');
INSERT INTO "audit_seals" VALUES(30,30,X'78B30B3CEFFC842B8ABCA034CFCE98D2F406C07C4AF939DB19E2414FAAAF8A9C',X'DE1B2CD48AC478B1B97B6E6A6568E9BB',NULL,X'5C3E4EC0B6699DC755BCED9A1897A6C1',NULL,1.77399007302662611003e+09,'gig','1','worker','turn','066419517cdafb03ef2bfc1d9a710f20');
INSERT INTO "audit_seals" VALUES(31,31,X'A10C8DB229A29B831653D6AFAD2A259EBDE0DCA4E7AA2467D405CD59888C7B55',X'FC3AC9CE900DA49F2C719E92EBF27E86',NULL,X'50664247B3335D2E1034609258E96BE8',NULL,1.77399007310951209066e+09,'gig','1','manager','key_made',NULL);
INSERT INTO "audit_seals" VALUES(32,32,X'F703B570E46002691DA9BEE4C3E875F0769CEF47B5178FE9B7845C88A4F102AB',X'3805DE4179B7F66623CADF4DABD913F1',NULL,X'CC16BECE5636ABB63799B15DC3B00D32',NULL,1.77399007312246298788e+09,'gig','1','hr','model_added',NULL);
INSERT INTO "audit_seals" VALUES(33,33,X'E51A396D384F9698C590EE6B7055E34905696DBAE3CF4346D89184FF62163E22',X'1B626FC889DE5512B1CB7CB3EE6D1CFA',NULL,X'C54109E5E3220C88EFE799F29A99BDBF',NULL,1.77399007314137697219e+09,'gig','1','worker','turn','066419517eaaf8a2dff230ab47ad0e86');
INSERT INTO "audit_seals" VALUES(34,34,X'01056BCD0520D03DE30BE7981B685284E1B9F1CA3B05ED88BE19CEF5E6D02A68',X'124E20BEFB17115C5273B38CDE79E56F',NULL,X'A15DD4E4A9FFB0FF48E38FBBB182EA9F',NULL,1773990073.167,'gig','1','manager','turn','066419517f0f2a617efc3da0b3b55650');
INSERT INTO "audit_seals" VALUES(35,35,X'5FFA6E69BBE4E52A2CE27257011C760E09396D8A05B7AE5779BFBD2DBFBF63CE',X'23F53509F63420DD2B09972787FF9687',NULL,X'7B3C1B614CC1BCAE077E001C068414D6',NULL,1.77399007321442604059e+09,'gig','1','hr','turn','066419517fc86e543535da6e93eb0b50');
INSERT INTO "audit_seals" VALUES(36,36,X'D960C8319FD623FB5B1F0E0F701F82DC905F68D3F8CD319ABAAE2FE3F6439919',X'D1D4FEAF63083499BE18AB4C4F7A14FD',NULL,X'34C09C48DE26B76DBE4D31D48017440B',NULL,1.77399007337142109873e+09,'gig','1','executive','questions_clustered',NULL);
INSERT INTO "audit_seals" VALUES(37,37,X'F89599062687C62986C5C0CF9FCE21A4BD54D74A81B408F612B3E3C1F9ADC261',X'0D6B45F78D3A35381BB1817BC09EB315',NULL,X'8CE372A8F17D9BA7F6957EDC142CB057',NULL,1.77399007446084189419e+09,'gig','1','executive','cluster_dismissed',NULL);
INSERT INTO "audit_seals" VALUES(38,38,X'E959CDC6C6929BC68BE35E564383E599B56A851FF1610480646EC1B2AD904E03',X'88E68D90722B212C41AEA03B1491C433',NULL,X'FCC7CB183B5D0C022F8FC5A61C54FBE7',NULL,1.77399007447846102708e+09,'gig','1','executive','release_submitted',NULL);
INSERT INTO "audit_seals" VALUES(39,39,X'FE7758724291EA9EED97FB53FD3FA56C13EDE96869F539027074D3B6E0E91412',X'C4B80BBAB8B3761D7A135DC061B34814',NULL,X'B1ADA044DCA6CC4D318CFB8554EA89F2',NULL,1.7739900856722569466e+09,'gig','1','youju','release_checked',NULL);
INSERT INTO "audit_seals" VALUES(40,40,X'0E1163EC66D02DA1B8FF64498C7A299B246D5577035086F735D6B20B264C7663',X'2BC3330ACB6A3DDCBAE4528EF9C8B0CF',NULL,X'A8B9ACCAD48FA10569C94194806EC43E',NULL,1.7739900856988930702e+09,'gig','1','operator','release_approved',NULL);
INSERT INTO "audit_seals" VALUES(41,41,X'4C0F3832118761B9126D671E10AE9FD2BB4FEE4E4A2E966DF250E0959A46AC86',X'CCFCF2B284E899250C7DD525B2FBED07',NULL,X'6D28E9B321C4C1FF99D629B65D13DE48',NULL,1.77399008571050310128e+09,'gig','1','executive','release_promoted',NULL);
INSERT INTO "audit_seals" VALUES(42,42,X'C534019CF9F813D3482361F53CCA343811BEEADB2B96BB05FA2FB8A5FB70A4CC',X'CFAD71A57C644C9F2A4EBE4A59294E1A',NULL,X'FE852BE2949F460E8672B50CB4E11AED',NULL,1773990120.0,'gig','1','worker','task_closed',NULL);
INSERT INTO "audit_seals" VALUES(43,43,X'88E590719B15C79F38036252B56C7342546EDA7034F186E43265390A326D2FF7',X'49264CC323B6119F3D56099677E2B716',NULL,X'9257B0C9DA99DFB0C6088E759A0503EE',NULL,1773990120.0,'gig','1','worker','cancelled',NULL);
INSERT INTO "audit_seals" VALUES(44,44,X'7E6F4E9F2382B127E4D654B47B1AFDCEAF987DF412EC1F9A879D0C566875817B',X'DA38C2060B8A00212DDAD0FC946C85D3',NULL,X'D68EFE168559895F22E7ADF903D1E3BB',NULL,1773990120.0,'gig','1','worker','turn','06641b6db375ae7af96bf8845deaac2c');
INSERT INTO "audit_seals" VALUES(45,45,X'9D1C8D878A93AB854033DA1FD88CBB1E9B95465AE42591E2E4FC0D4772704F16',X'4E7020780494840C359B76F9F5D55078',NULL,X'CF158A9BBFC799FE4E096D2709F0AD35',NULL,1773990120.0,'gig','1','worker','feedback','06641b6db375ae7af96bf8845deaac2c');
INSERT INTO "audit_seals" VALUES(46,46,X'F27185F1528E0AC5E8858941D1662924B286E8BCDDE5DB6BE7DDEC63D78182DD',X'56F80AD06DFA3D6910DB80765440108C',NULL,X'96D47D1C478782E74CD99EFC80D34308',NULL,1773990120.0,'gig','1','worker','turn','06641b6db4ef8d4f3219e3e373e12300');
INSERT INTO "audit_seals" VALUES(47,47,X'A1335B688E914B994F81C32B0C4D57AA19887E04BFE88F50C86220AC399D6992',X'A85CB233FBCDA52904F6DC565E094E73',NULL,X'C351E71A6E4E99AC4C22A6D0F7C6C851',NULL,1773990120.0,'gig','1','worker','proposed','06641b6db5ba9f01a91287744653943d');
INSERT INTO "audit_seals" VALUES(48,48,X'99BE70ABDC227D9F094CFB2F1A6519AA18F60BFAABBA606BADEB38CFDEEBA2F6',X'BCA7A8D4CA32C8994504D7616850C0FE',NULL,X'8A27845ED634604946637050E29E38E5',NULL,1773990120.0,'gig','1','worker','verdict','06641b6db5ba9f01a91287744653943d');
INSERT INTO "audit_seals" VALUES(49,49,X'5018A4B445C25DE3EBEE7FC7D5A99EEA273CAB63194D563CD257CA8521AEF052',X'21FBA6CDA8FD23B11B2E961598BE7C31',NULL,X'325CA3A80846BC884E78E7630C6A00A5',NULL,1773990120.0,'gig','1','worker','turn','06641b6db5ba9f01a91287744653943d');
INSERT INTO "audit_seals" VALUES(50,50,X'27BAA23E67B9DD94F29BDD6B26E3A64F6672FEB78B48743A08E176F5497369EB',X'6F0379BBA62F7E64AE4E2402734F2E7B',NULL,X'51BF629A2CEBC1D95DCBFBC185D55F0C',NULL,1773990120.0,'gig','1','worker','verdict','06641b6db82e5f1b782394b970053601');
INSERT INTO "audit_seals" VALUES(51,51,X'E07536EA51BB453AE767E0083A500CBD1558CCBC82229227382FA7DE451494A2',X'729E3B9F98D977EF514AD8A555E86C97',NULL,X'1647488613A11DE4817456488656D8BA',NULL,1773990120.0,'gig','1','worker','confirmed','06641b6db82e5f1b782394b970053601');
INSERT INTO "audit_seals" VALUES(52,52,X'B1611BDEA05DD7E0319F4CCD5A86626223AED1B6BF630B6BBD03C0A2C73A9A74',X'357C5C71339058A8321CB0FC6EE08473',NULL,X'EEADA83E1513594FA0696C294DB5C807',NULL,1773990120.0,'gig','1','worker','task_opened','06641b6db82e5f1b782394b970053601');
INSERT INTO "audit_seals" VALUES(53,53,X'3D7A55405DBE783AD20A8395E523059297D13F7CF7BA0A4D709781937E59DBC2',X'F5895314D047D3B65EBD0993B83A7978',NULL,X'4DB7FA9C0A5D3C2BA266DAB04F94F14C',NULL,1773990120.0,'gig','1','worker','turn','06641b6db82e5f1b782394b970053601');
INSERT INTO "audit_seals" VALUES(54,54,X'146BDBDAFC3F99D3345BE29E354167874B2335944D48B63C7323324F3AD1B20D',X'E4A5E266C82569D479822078501A96F3',NULL,X'7D0D75BB6D4690A36C83B9A3793C509D',NULL,1773990120.0,'gig','1','operator','quota_set',NULL);
CREATE TABLE budgets (
	"key" TEXT NOT NULL, 
	tokens BIGINT NOT NULL, 
	microyuan BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "budgets" VALUES('(''month'', ''2026-03'', ''gig'', ''1'')',3181,0);
INSERT INTO "budgets" VALUES('(''conversation'', ''066412ff0994415d8096aba9fd222b22'')',3181,0);
CREATE TABLE bundles (
	hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "bundles" VALUES('ac8f4db80fcf5932','{"pack": {"timezone": "Asia/Shanghai"}}','2026-03-20 15:00:00.000000');
INSERT INTO "bundles" VALUES('d910f02746c3d0a7','{"pack": {"timezone": "Asia/Shanghai"}}','2026-03-20 15:00:00.000000');
INSERT INTO "bundles" VALUES('dc1720143584cf74','{"pack": {"timezone": "Asia/Shanghai"}}','2026-03-20 15:01:00.977426');
INSERT INTO "bundles" VALUES('d35e1ee86ea9c88f','{"pack": {"timezone": "Asia/Shanghai"}}','2026-03-20 15:02:00.000000');
INSERT INTO "bundles" VALUES('c946ff33a23a2bb0','{"pack": {"timezone": "Asia/Shanghai"}}','2026-03-20 15:02:00.000000');
CREATE TABLE channel_attachments (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	subject TEXT NOT NULL, 
	matter TEXT, 
	at DOUBLE NOT NULL, 
	type TEXT NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "channel_attachments" VALUES('066419517b90081e8c006c6b2210dfc0','gig','1','worker','06641951795e443286bccde59cbbb17c',1.77399007307058095934e+09,'image/png',X'89504E470D0A1A0A000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
CREATE TABLE channel_bindings (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	subject TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT channel_bindings_once UNIQUE (channel, sender)
);
INSERT INTO "channel_bindings" VALUES('0664195175862467e50116cddfbad56e','chat','app39346b1a','lin','gig','1','worker',1.77399006253506588931e+09);
CREATE TABLE channel_codes (
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (app, subject), 
	CONSTRAINT channel_codes_once UNIQUE (digest)
);
INSERT INTO "channel_codes" VALUES('gig','manager','e32579fb846837720791283c6eaa06100d873aa93753bb6eff6b582b128a8755',1.77399066260915493965e+09);
CREATE TABLE channel_inbox (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	app TEXT NOT NULL, 
	message TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	sent_at DOUBLE NOT NULL, 
	received_at DOUBLE NOT NULL, 
	body JSON, 
	failures INTEGER NOT NULL, 
	wake_at DOUBLE, 
	letter TEXT, 
	subject TEXT, 
	result TEXT, 
	conversation TEXT, 
	matter TEXT, signed_at DOUBLE, 
	PRIMARY KEY (id), 
	CONSTRAINT channel_inbox_once UNIQUE (channel, message)
);
INSERT INTO "channel_inbox" VALUES('0664195175420e0889e7fcfa3ad4fa2d','chat','gig','589f65aea4a4efad','lin',1773990062.5,1.77399006252463507654e+09,NULL,0,NULL,'06641951758ae41c5eceae7a1c702939','worker','told',NULL,NULL,NULL);
INSERT INTO "channel_inbox" VALUES('0664195176b7ab4d6a611a38aa62cfb0','chat','gig','987a56d4ff2de656','lin',1773990062.618,1.77399006262027311327e+09,NULL,0,NULL,'066419517a27a2b429d470b70a565f57','worker','confirm','06641951771e76a1f236e16688ad36ba',NULL,NULL);
INSERT INTO "channel_inbox" VALUES('066419517b50d1c0dd4dde9ca0d70e88','chat','gig','4289c8455d421213','lin',1773990062.915,1.77399006292162704466e+09,NULL,0,NULL,'066419517b8d1fa012ae1a0e8f6f0580','worker','told',NULL,NULL,NULL);
INSERT INTO "channel_inbox" VALUES('066419517c66b6579741bb2c4ccb3927','chat','gig','57fbb27a212d50ba','lin',1773990072.99,1.77399007299276709561e+09,NULL,0,NULL,'066419517d9b8ff322a146f2324e3d99','worker','submitted','06641951771e76a1f236e16688ad36ba','06641951795e443286bccde59cbbb17c',NULL);
CREATE TABLE channel_leases (
	channel TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	trouble TEXT, 
	PRIMARY KEY (channel)
);
INSERT INTO "channel_leases" VALUES('chat','',1.79890977823309445378e+09,NULL);
CREATE TABLE channel_letters (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	chat TEXT NOT NULL, 
	subject TEXT, 
	kind TEXT NOT NULL, 
	via TEXT, 
	parts JSON NOT NULL, 
	grounds JSON NOT NULL, 
	buttons JSON NOT NULL, 
	number INTEGER, 
	state TEXT NOT NULL, 
	cause TEXT, 
	sent INTEGER NOT NULL, 
	tries JSON NOT NULL, 
	failures INTEGER NOT NULL, 
	tried_at DOUBLE, 
	doubted_at DOUBLE, 
	posted_at DOUBLE NOT NULL, 
	wake_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "channel_letters" VALUES('06641951758ae41c5eceae7a1c702939','chat','gig','1','lin','worker','reply',NULL,'[]','[]','[]',NULL,'sent',NULL,1,'[1773990062.563933]',0,1.77399006256393289562e+09,NULL,1.77399006253506588931e+09,NULL);
INSERT INTO "channel_letters" VALUES('066419517a27a2b429d470b70a565f57','chat','gig','1','lin','worker','reply',NULL,'[]','[]','[{"label":"确认","choice":"confirm-06641951795e443286bccde59cbbb17c","conversation":"06641951771e76a1f236e16688ad36ba","task":null,"decision":null},{"label":"取消","choice":"cancel-06641951795e443286bccde59cbbb17c","conversation":"06641951771e76a1f236e16688ad36ba","task":null,"decision":null}]',NULL,'sent',NULL,1,'[1773990062.859227]',0,1.77399006285922694204e+09,NULL,1.77399006284361910818e+09,NULL);
INSERT INTO "channel_letters" VALUES('066419517b8d1fa012ae1a0e8f6f0580','chat','gig','1','lin','worker','reply',NULL,'[]','[]','[]',NULL,'sent',NULL,1,'[1773990062.971512]',0,1.77399006297151207926e+09,NULL,1.77399006293631601336e+09,NULL);
INSERT INTO "channel_letters" VALUES('066419517d9b8ff322a146f2324e3d99','chat','gig','1','lin','worker','reply',NULL,'[]','[]','[]',NULL,'sent',NULL,1,'[1773990073.083649]',0,1.77399007308364892003e+09,NULL,1.77399007307058095934e+09,NULL);
INSERT INTO "channel_letters" VALUES('066419518cfb39c047b74ce5511c2bb1','chat','gig','1','manager','manager','push',NULL,'[]','[]','[{"label":"同意","choice":null,"conversation":null,"task":"066419517d1f85f68f40e1e0779f34c2","decision":"approve"},{"label":"驳回","choice":null,"conversation":null,"task":"066419517d1f85f68f40e1e0779f34c2","decision":"reject"},{"label":"退回","choice":null,"conversation":null,"task":"066419517d1f85f68f40e1e0779f34c2","decision":"send_back"}]',101,'sent',NULL,2,'[1773990074.137055,1773990074.212263]',0,1.77399007421226310729e+09,NULL,1.77399007406619691851e+09,NULL);
CREATE TABLE channel_pushes (
	notice TEXT NOT NULL, 
	app TEXT NOT NULL, 
	channel TEXT, 
	sender TEXT, 
	wake_at DOUBLE, 
	PRIMARY KEY (notice)
);
INSERT INTO "channel_pushes" VALUES('066419517d27718cc0c3039022b8627f','gig','chat','manager',NULL);
CREATE TABLE charters (
	app TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	contract TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (app, hash)
);
INSERT INTO "charters" VALUES('gig','0e243d521d4576ec','punch_correction',1,'{"name": "punch_correction", "contract": {"title": "补卡", "version": 1, "risk": "L2", "touches": [], "words": ["补打卡", "补签"], "inputs": {"worker_id": {"label": "员工", "type": "record", "ask": "要给哪位员工补卡？请告诉我姓名。", "of": "worker"}, "work_date": {"label": "日期", "type": "date", "ask": "要补哪一天的卡？"}, "kind": {"label": "类型", "type": "choice", "ask": "补上班卡还是下班卡？", "choices": {"in": "上班卡", "out": "下班卡"}}, "time": {"label": "时间", "type": "time", "ask": "实际是几点？"}, "reason": {"label": "原因", "type": "text", "optional": true}}, "preconditions": {"employed": {"needs": "SELECT id FROM worker WHERE id = :worker_id AND status <> ''left''", "otherwise": "{{ worker_id }}已经离职，不能补卡。"}, "day_has_come": {"forbids": "SELECT id FROM worker WHERE id = :worker_id AND :work_date > :today", "otherwise": "{{ work_date }}还没到，不能提前补卡。"}, "placed": {"needs": "SELECT CASE WHEN :kind = ''out'' AND EXISTS (\n  SELECT 1 AS one FROM night_shift s\n  WHERE s.worker_id = w.id AND s.work_date = :work_date AND add_minutes(s.work_date, :time) < s.starts_at\n) THEN 1 ELSE 0 END AS next_day FROM worker w WHERE id = :worker_id\n", "columns": {"next_day": {"label": "次日", "type": "flag"}}, "otherwise": "没有找到这位员工。"}, "time_has_come": {"forbids": "SELECT id FROM worker w WHERE id = :worker_id AND (add_minutes(:work_date, :time) > :now OR EXISTS (\n  SELECT 1 AS one FROM night_shift s WHERE s.worker_id = w.id AND s.work_date = :work_date AND :kind = ''out''\n    AND add_minutes(s.work_date, :time) < s.starts_at AND add_minutes(s.work_date, :time + 1440) > :now))\n", "otherwise": "这个时间还没到，不能提前补卡。"}, "not_the_night_before": {"forbids": "SELECT work_date AS began FROM night_shift\nWHERE worker_id = :worker_id AND ABS(minutes_between(ends_at, add_minutes(:work_date, :time))) <= 180\n  AND NOT EXISTS (SELECT 1 AS one FROM night_shift own WHERE own.worker_id = :worker_id AND own.work_date = :work_date)\n", "otherwise": "这像是 {{ began }}那个夜班的下班卡。夜班请按上班的那一天补，可以直接改日期。", "warns": true, "when": {"kind": "out"}}, "not_there_yet": {"forbids": "SELECT punched_at FROM punch p\nWHERE worker_id = :worker_id AND kind = :kind AND accepted = 1\n  AND punched_at >= add_minutes(:work_date, :time) AND punched_at < add_minutes(:work_date, :time + 1)\n  AND (kind = ''in'' OR NOT EXISTS (SELECT 1 AS one FROM night_shift s WHERE s.worker_id = p.worker_id AND s.work_date = :work_date))\n", "otherwise": "{{ worker_id }}在 {{ punched_at | short }} 已经有{{ kind }}了，不用再补。"}, "first_of_its_kind": {"forbids": "SELECT punched_at FROM punch p\nWHERE worker_id = :worker_id AND kind = :kind AND accepted = 1\n  AND punched_at >= :work_date AND punched_at < add_days(:work_date, 1)\n  AND (kind = ''in'' OR NOT EXISTS (SELECT 1 AS one FROM night_shift s WHERE s.worker_id = p.worker_id AND s.work_date = :work_date))\n", "otherwise": "当天已有一条 {{ punched_at | clock }} 的{{ kind }}。", "warns": true}}, "summary": "为{{ worker_id }}补 {{ work_date }}{{ ''夜班次日'' if next_day else '''' }} {{ time }} 的{{ kind }}{% if reason %}，原因：{{ reason }}{% endif %}\n", "gate": {"manager": {"to": ["store_manager"], "escalate": ["superior", "superior"], "label": "店长审批", "asker_counts": true}}, "tools": ["punch_correction", "revoke_punch_correction"], "steps": {"correct": {"label": "补录打卡", "tool": "punch_correction", "kind": "write"}}, "receipts": ["correct"], "undo": {"steps": {"correct": "revoke_punch_correction"}}, "say": {"done": "卡已补上，回执号 {{ receipt }}。"}, "lock": "punches of {{ worker_id }} on {{ work_date }}"}, "tools": {"punch_correction": {"request": {"path": "/actions/$tool", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}, "body": {"tenant": "$tenant", "actor": "$actor", "inputs": "$inputs"}}, "lookup": {"method": "GET", "path": "/receipts/$key", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}}, "signing": {"secret": "signing", "text": "$timestamp\n$method\n$path\n$key\n$body"}, "idempotent": true, "label": "补录打卡", "words": ["补卡"], "inputs": ["worker_id", "work_date", "kind", "time", "reason"]}, "revoke_punch_correction": {"request": {"path": "/actions/$tool", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}, "body": {"tenant": "$tenant", "actor": "$actor", "inputs": "$inputs"}}, "lookup": {"method": "GET", "path": "/receipts/$key", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}}, "signing": {"secret": "signing", "text": "$timestamp\n$method\n$path\n$key\n$body"}, "idempotent": true, "label": "撤销补卡", "inputs": ["worker_id", "work_date", "kind", "time", "reason"]}}}','2026-03-20 15:00:00.000000');
INSERT INTO "charters" VALUES('gig','808c00993263e1f8','leave_request',1,'{"name": "leave_request", "contract": {"title": "请假", "version": 1, "risk": "L2", "touches": [], "words": ["假条", "请假单", "请假条", "病假", "事假", "假"], "inputs": {"worker_id": {"label": "员工", "type": "record", "ask": "要给哪位员工请假？请告诉我姓名。", "of": "worker"}, "from_date": {"label": "开始日期", "type": "date", "ask": "哪天请假？请说起止日期，比如「明天」或「下周一到下周三」。"}, "to_date": {"label": "结束日期", "type": "date", "ask": "请到哪一天？"}, "reason": {"label": "原因", "type": "text", "optional": true}}, "preconditions": {"employed": {"needs": "SELECT id FROM worker WHERE id = :worker_id AND status <> ''left''", "otherwise": "{{ worker_id }}已经离职，不能请假。"}, "length": {"needs": "SELECT days_between(:from_date, :to_date) + 1 AS days FROM worker\nWHERE id = :worker_id AND days_between(:from_date, :to_date) BETWEEN 0 AND :longest_leave_days - 1\n", "columns": {"days": {"label": "天数", "unit": "天"}}, "otherwise": "结束日期不能早于开始日期，一次最多请 {{ longest_leave_days }} 天。"}, "not_past": {"forbids": "SELECT id FROM worker WHERE id = :worker_id AND :from_date < :today", "otherwise": "这是补请已经过去的日子。", "warns": true}}, "summary": "{{ worker_id }}请假 {{ days }}（按整天计），{{ from_date }}{% if to_date != from_date %}至{{ to_date }}{% endif %}\n{% if reason %}，原因：{{ reason }}{% endif %}\n", "gate": {"manager": {"to": ["store_manager"], "escalate": ["superior", "superior"], "label": "店长审批", "asker_counts": true}}, "tools": ["leave_request", "revoke_leave_request"], "steps": {"register": {"label": "登记请假", "tool": "leave_request", "kind": "write"}}, "receipts": ["register"], "undo": {"steps": {"register": "revoke_leave_request"}}, "say": {"done": "请假已登记，回执号 {{ receipt }}。"}, "lock": "leave of {{ worker_id }} from {{ from_date }}"}, "tools": {"leave_request": {"request": {"path": "/actions/$tool", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}, "body": {"tenant": "$tenant", "actor": "$actor", "inputs": "$inputs"}}, "lookup": {"method": "GET", "path": "/receipts/$key", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}}, "signing": {"secret": "signing", "text": "$timestamp\n$method\n$path\n$key\n$body"}, "idempotent": true, "label": "登记请假", "inputs": ["worker_id", "from_date", "to_date", "reason"]}, "revoke_leave_request": {"request": {"path": "/actions/$tool", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}, "body": {"tenant": "$tenant", "actor": "$actor", "inputs": "$inputs"}}, "lookup": {"method": "GET", "path": "/receipts/$key", "headers": {"Idempotency-Key": "$key", "Authorization": "Bearer $token", "Youju-Timestamp": "$timestamp", "Youju-Signature": "$signature"}}, "signing": {"secret": "signing", "text": "$timestamp\n$method\n$path\n$key\n$body"}, "idempotent": true, "label": "撤销请假", "inputs": ["worker_id", "from_date", "to_date", "reason"]}}}','2026-03-20 15:01:01.011172');
CREATE TABLE cluster_decisions (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	cluster TEXT NOT NULL, 
	dismissed BOOLEAN NOT NULL, 
	draft JSON, 
	release TEXT, 
	PRIMARY KEY (app, tenant, cluster)
);
INSERT INTO "cluster_decisions" VALUES('gig','1','05181e8a8f',1,'null',NULL);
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
INSERT INTO "conversations" VALUES('066412ff053d49e993cce6dbdb2266a6','gig','manager','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('066412ff073981107a11892dd8b5b3d7','gig','worker','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('066412ff09491b156dd8fb86823bff73','gig','w3','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('066412ff0994415d8096aba9fd222b22','gig','manager','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('066415858fb9450b4221750d01a0557d','gig','worker','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('0664158590ac3c9e380c58538cb8c376','gig','manager','1','2026-03-20 07:00:00.000000');
INSERT INTO "conversations" VALUES('06641951771e76a1f236e16688ad36ba','gig','worker','1','2026-03-20 07:01:02.646608');
INSERT INTO "conversations" VALUES('066419517eab17c01aa6631b5ed3f409','gig','worker','1','2026-03-20 07:01:13.141377');
INSERT INTO "conversations" VALUES('066419517f0f44be7690a9772748dd80','gig','manager','1','2026-03-20 07:01:13.167000');
INSERT INTO "conversations" VALUES('066419517fc8867a9d710a73e1ebeba3','gig','hr','1','2026-03-20 07:01:13.214426');
INSERT INTO "conversations" VALUES('06641b6db375cd8dc8ec1acd86bacc59','gig','worker','1','2026-03-20 07:02:00.000000');
CREATE TABLE counted_actions (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	day TEXT NOT NULL, 
	bundle TEXT NOT NULL, 
	agent TEXT, 
	skill TEXT, 
	contract TEXT NOT NULL, 
	said_not_done BOOLEAN NOT NULL, 
	without_receipt BOOLEAN NOT NULL, 
	unauthorised BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "counted_actions" VALUES('066412ff085548a5785a2bc236b44d3f','gig','1','2026-03-20','ac8f4db80fcf5932','assistant','punch_correction','punch_correction',0,0,0);
INSERT INTO "counted_actions" VALUES('06641951795e443286bccde59cbbb17c','gig','1','2026-03-20','dc1720143584cf74','assistant','leave_request','leave_request',0,0,0);
INSERT INTO "counted_actions" VALUES('06641b6db79a76cdc9010d5ec9a9da98','gig','1','2026-03-20','c946ff33a23a2bb0','assistant','leave_request','leave_request',0,0,0);
CREATE TABLE counted_turns (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	day TEXT NOT NULL, 
	bundle TEXT NOT NULL, 
	agent TEXT, 
	skill TEXT, 
	subject TEXT NOT NULL, 
	opens BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	ending TEXT, 
	helpful BOOLEAN, 
	model_calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	microyuan BIGINT NOT NULL, 
	microseconds BIGINT NOT NULL, score INTEGER, 
	PRIMARY KEY (position), 
	FOREIGN KEY(id) REFERENCES turns (id)
);
INSERT INTO "counted_turns" VALUES(1,'066412ff053d2c2ed1fbdf3086ded8fe',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','pay','payslip','manager',1,'answered','served',NULL,0,0,0,61965,NULL);
INSERT INTO "counted_turns" VALUES(2,'066412ff06375c25dd57890a3c11afa3',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','pay','payslip','manager',0,'clarify','clarified',NULL,0,0,0,64276,NULL);
INSERT INTO "counted_turns" VALUES(5,'066412ff07394a9e6ab3d282d0a8e654',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','assistant','punch_correction','worker',1,'confirm',NULL,NULL,0,0,0,92464,NULL);
INSERT INTO "counted_turns" VALUES(9,'066412ff08bb207cb5a91e2ba8145668',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','assistant','punch_correction','worker',0,'submitted','served',NULL,0,0,0,26671,NULL);
INSERT INTO "counted_turns" VALUES(11,'066412ff0949043a7780f368333a821b',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','service','human','w3',1,'handed_off','handed_off',NULL,0,0,0,10812,NULL);
INSERT INTO "counted_turns" VALUES(12,'066412ff099428183eae9cf45d42009a',1773990000.0,'gig','1','2026-03-20','ac8f4db80fcf5932','compliance','overtime_check','manager',1,'answered','served',NULL,1,3181,0,32219,NULL);
INSERT INTO "counted_turns" VALUES(14,'066415858fb92b88760243987b2709c4',1773990000.0,'gig','1','2026-03-20','d910f02746c3d0a7','service','policy_question','worker',1,'answered','served',1,0,0,0,29246,NULL);
INSERT INTO "counted_turns" VALUES(16,'06641585906feb29bf6f57cc31a8fa01',1773990000.0,'gig','1','2026-03-20','d910f02746c3d0a7','service',NULL,'worker',0,'clarify','clarified',NULL,0,0,0,9191,NULL);
INSERT INTO "counted_turns" VALUES(17,'0664158590998b098a6627fca23287a4',1773990000.0,'gig','1','2026-03-20','d910f02746c3d0a7','service',NULL,'worker',0,'clarify','clarified',NULL,0,0,0,3354,NULL);
INSERT INTO "counted_turns" VALUES(18,'0664158590ac2bace7d20e064bd92911',1773990000.0,'gig','1','2026-03-20','d910f02746c3d0a7','analysis','attendance_trend','manager',1,'answered','served',NULL,0,0,0,41547,NULL);
INSERT INTO "counted_turns" VALUES(26,'06641951771dc8086f72f540b8c0f1a7',1.7739900626466081142e+09,'gig','1','2026-03-20','dc1720143584cf74','assistant','leave_request','worker',1,'confirm',NULL,NULL,0,0,0,171743,NULL);
INSERT INTO "counted_turns" VALUES(30,'066419517cdafb03ef2bfc1d9a710f20',1.77399007302662611003e+09,'gig','1','2026-03-20','dc1720143584cf74','assistant','leave_request','worker',0,'submitted','served',NULL,0,0,0,25445,NULL);
INSERT INTO "counted_turns" VALUES(33,'066419517eaaf8a2dff230ab47ad0e86',1.77399007314137697219e+09,'gig','1','2026-03-20','dc1720143584cf74','service',NULL,'worker',1,'unsupported','unanswered',NULL,0,0,0,18990,NULL);
INSERT INTO "counted_turns" VALUES(34,'066419517f0f2a617efc3da0b3b55650',1773990073.167,'gig','1','2026-03-20','dc1720143584cf74','service',NULL,'manager',1,'unsupported','unanswered',NULL,0,0,0,41430,NULL);
INSERT INTO "counted_turns" VALUES(35,'066419517fc86e543535da6e93eb0b50',1.77399007321442604059e+09,'gig','1','2026-03-20','dc1720143584cf74','service',NULL,'hr',1,'unsupported','unanswered',NULL,0,0,0,46774,NULL);
INSERT INTO "counted_turns" VALUES(44,'06641b6db375ae7af96bf8845deaac2c',1773990120.0,'gig','1','2026-03-20','c946ff33a23a2bb0','pay','payslip','worker',1,'answered','served',1,0,0,0,81860,4);
INSERT INTO "counted_turns" VALUES(46,'06641b6db4ef8d4f3219e3e373e12300',1773990120.0,'gig','1','2026-03-20','c946ff33a23a2bb0','pay',NULL,'worker',0,'answered',NULL,NULL,0,0,0,42121,NULL);
INSERT INTO "counted_turns" VALUES(49,'06641b6db5ba9f01a91287744653943d',1773990120.0,'gig','1','2026-03-20','c946ff33a23a2bb0','assistant','leave_request','worker',0,'confirm',NULL,NULL,0,0,0,150292,NULL);
INSERT INTO "counted_turns" VALUES(53,'06641b6db82e5f1b782394b970053601',1773990120.0,'gig','1','2026-03-20','c946ff33a23a2bb0','assistant','leave_request','worker',0,'submitted','served',NULL,0,0,0,50587,NULL);
CREATE TABLE credentials (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	ending TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	used_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "credentials" VALUES('066419517e4801291ed1bd9c6ea44596','bb09da7aa8c5b231d2fdce82d21cb934687be4114ce5c8547576dc70ebcf1cfd','gig','manager','1','key','脚本','0000',1.77399007310951209066e+09,2.08935007310951209071e+09,NULL);
CREATE TABLE diagnoses (
	turn TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	overrides JSON NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (turn, metric, digest)
);
CREATE TABLE enterprise_memory (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	words TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (app, tenant, topic)
);
CREATE TABLE evaluations (
	app TEXT NOT NULL, 
	bundle TEXT NOT NULL, 
	release TEXT NOT NULL, 
	proven JSON NOT NULL, 
	PRIMARY KEY (app, bundle)
);
INSERT INTO "evaluations" VALUES('gig','dc1720143584cf74','cd54e42cae','[]');
INSERT INTO "evaluations" VALUES('gig','4973c8d61035bb25','cd54e42cae','[]');
CREATE TABLE events (
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (app, subject, id)
);
CREATE TABLE evidence (
	turn TEXT NOT NULL, 
	items JSON NOT NULL, 
	PRIMARY KEY (turn), 
	FOREIGN KEY(turn) REFERENCES turns (id)
);
INSERT INTO "evidence" VALUES('066412ff053d2c2ed1fbdf3086ded8fe','[{"tool":"payslip","label":"工资条","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"month","label":"月份","unit":""},{"name":"net","label":"实发","unit":"元"},{"name":"base","label":"基本工资","unit":"元"},{"name":"worked","label":"工时","unit":"小时"},{"name":"commission","label":"提成","unit":"元"},{"name":"bonus","label":"奖金","unit":"元"},{"name":"deduction","label":"扣款","unit":"元"},{"name":"status","label":"发放状态","unit":""},{"name":"due_on","label":"计划发放日","unit":""},{"name":"paid_on","label":"实际发放日","unit":""},{"name":"total","label":"实发合计","unit":"元"}],"rows":[{"month":"2026-02","net":3474.55,"base":3124.55,"worked":135.85,"commission":350,"bonus":0,"deduction":0,"status":"已发放","due_on":"2026-03-10","paid_on":"2026-03-10","total":3474.55}],"total":1,"truncated":false}]');
INSERT INTO "evidence" VALUES('066412ff099428183eae9cf45d42009a','[{"tool":"over","label":"工时超限的员工","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"worker_name","label":"姓名","unit":""},{"name":"month","label":"月份","unit":""},{"name":"worked","label":"工时","unit":"小时"},{"name":"excess","label":"超出","unit":"小时"}],"rows":[{"worker_name":"杜金龙","month":"2026-02","worked":208,"excess":34},{"worker_name":"余德胜","month":"2026-02","worked":184,"excess":10}],"total":2,"truncated":false}]');
INSERT INTO "evidence" VALUES('066415858fb92b88760243987b2709c4','[{"tool":"passages","label":"制度原文","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"document","label":"文档","unit":"","type":"code"},{"name":"revision","label":"修订","unit":"","type":"number"},{"name":"applies_to","label":"适用于","unit":"","type":"code"},{"name":"section","label":"章节","unit":"","type":"code"},{"name":"page","label":"页","unit":"","type":"number"},{"name":"sheet","label":"工作表","unit":"","type":"code"},{"name":"row","label":"行","unit":"","type":"number"},{"name":"question","label":"问题","unit":"","type":"code"},{"name":"text","label":"原文","unit":"","type":"code"},{"name":"file","label":"文件","unit":"","type":"code"},{"name":"original","label":"原件编号","unit":"","type":"code"}],"rows":[{"document":"夜班补贴","revision":1,"applies_to":null,"section":null,"page":null,"sheet":null,"row":null,"question":null,"text":"夜班补贴每班35元，随当月工资发放。","file":"夜班补贴.md","original":"066415858fa60a4451b1108e24831cb9"}],"total":1,"truncated":false,"metrics":[],"plan":null,"snapshot":null}]');
INSERT INTO "evidence" VALUES('0664158590ac2bace7d20e064bd92911','[{"tool":"total","label":"出勤合计","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"first_day","label":"开始日期","unit":"","type":"date"},{"name":"last_day","label":"结束日期","unit":"","type":"date"},{"name":"attendance_rate","label":"出勤率","unit":"%","type":"number"},{"name":"attendance_rate_before","label":"出勤率（2026年1月）","unit":"%","type":"number"},{"name":"attendance_rate_change","label":"出勤率变化","unit":"个百分点","type":"number"},{"name":"attended_days","label":"实际出勤","unit":"人天","type":"number"},{"name":"due_days","label":"应出勤","unit":"人天","type":"number"}],"rows":[{"first_day":"2026-02-01","last_day":"2026-02-28","attendance_rate":99.02,"attendance_rate_before":98.67,"attendance_rate_change":0.35,"attended_days":809,"due_days":817}],"total":1,"truncated":false,"metrics":[{"name":"attendance_rate","label":"出勤率","version":1,"meaning":"实际出勤 ÷ 应出勤的人天，请假不算应出勤","as_of":"2026-03-20T00:00:00+08:00"},{"name":"attended_days","label":"实际出勤","version":1,"meaning":"有工时的考勤天数，每人每天算一次","as_of":"2026-03-20T00:00:00+08:00"},{"name":"due_days","label":"应出勤","version":1,"meaning":"排了班且没有请假的考勤天数","as_of":"2026-03-20T00:00:00+08:00"}],"plan":null,"snapshot":null},{"tool":"course","label":"出勤趋势","as_of":"2026-03-20T15:00:00+08:00","columns":[{"name":"first_day","label":"开始日期","unit":"","type":"date"},{"name":"last_day","label":"结束日期","unit":"","type":"date"},{"name":"attendance_rate","label":"出勤率","unit":"%","type":"number"},{"name":"attended_days","label":"实际出勤","unit":"人天","type":"number"},{"name":"worked_hours","label":"实际工时","unit":"小时","type":"number"},{"name":"due_days","label":"应出勤","unit":"人天","type":"number"}],"rows":[{"first_day":"2026-02-01","last_day":"2026-02-01","attendance_rate":100,"attended_days":31,"worked_hours":247.75,"due_days":31},{"first_day":"2026-02-02","last_day":"2026-02-02","attendance_rate":100,"attended_days":28,"worked_hours":223.75,"due_days":28},{"first_day":"2026-02-03","last_day":"2026-02-03","attendance_rate":96.15,"attended_days":25,"worked_hours":200,"due_days":26},{"first_day":"2026-02-04","last_day":"2026-02-04","attendance_rate":100,"attended_days":28,"worked_hours":224,"due_days":28},{"first_day":"2026-02-05","last_day":"2026-02-05","attendance_rate":96.43,"attended_days":27,"worked_hours":216,"due_days":28},{"first_day":"2026-02-06","last_day":"2026-02-06","attendance_rate":100,"attended_days":34,"worked_hours":271.65,"due_days":34},{"first_day":"2026-02-07","last_day":"2026-02-07","attendance_rate":100,"attended_days":27,"worked_hours":216,"due_days":27},{"first_day":"2026-02-08","last_day":"2026-02-08","attendance_rate":100,"attended_days":29,"worked_hours":232,"due_days":29},{"first_day":"2026-02-09","last_day":"2026-02-09","attendance_rate":100,"attended_days":32,"worked_hours":256,"due_days":32},{"first_day":"2026-02-10","last_day":"2026-02-10","attendance_rate":100,"attended_days":28,"worked_hours":224,"due_days":28},{"first_day":"2026-02-11","last_day":"2026-02-11","attendance_rate":100,"attended_days":28,"worked_hours":223.9,"due_days":28},{"first_day":"2026-02-12","last_day":"2026-02-12","attendance_rate":100,"attended_days":33,"worked_hours":263.75,"due_days":33},{"first_day":"2026-02-13","last_day":"2026-02-13","attendance_rate":100,"attended_days":29,"worked_hours":231.25,"due_days":29},{"first_day":"2026-02-14","last_day":"2026-02-14","attendance_rate":96.15,"attended_days":25,"worked_hours":200,"due_days":26},{"first_day":"2026-02-15","last_day":"2026-02-15","attendance_rate":96.88,"attended_days":31,"worked_hours":247.7,"due_days":32},{"first_day":"2026-02-16","last_day":"2026-02-16","attendance_rate":96.55,"attended_days":28,"worked_hours":224,"due_days":29},{"first_day":"2026-02-17","last_day":"2026-02-17","attendance_rate":100,"attended_days":26,"worked_hours":207.85,"due_days":26},{"first_day":"2026-02-18","last_day":"2026-02-18","attendance_rate":100,"attended_days":30,"worked_hours":239.25,"due_days":30},{"first_day":"2026-02-19","last_day":"2026-02-19","attendance_rate":96.3,"attended_days":26,"worked_hours":207.7,"due_days":27},{"first_day":"2026-02-20","last_day":"2026-02-20","attendance_rate":100,"attended_days":32,"worked_hours":256,"due_days":32},{"first_day":"2026-02-21","last_day":"2026-02-21","attendance_rate":100,"attended_days":28,"worked_hours":224,"due_days":28},{"first_day":"2026-02-22","last_day":"2026-02-22","attendance_rate":100,"attended_days":30,"worked_hours":240,"due_days":30},{"first_day":"2026-02-23","last_day":"2026-02-23","attendance_rate":100,"attended_days":32,"worked_hours":256,"due_days":32},{"first_day":"2026-02-24","last_day":"2026-02-24","attendance_rate":96.15,"attended_days":25,"worked_hours":200,"due_days":26},{"first_day":"2026-02-25","last_day":"2026-02-25","attendance_rate":100,"attended_days":30,"worked_hours":239.75,"due_days":30},{"first_day":"2026-02-26","last_day":"2026-02-26","attendance_rate":96.77,"attended_days":30,"worked_hours":240,"due_days":31},{"first_day":"2026-02-27","last_day":"2026-02-27","attendance_rate":100,"attended_days":27,"worked_hours":216,"due_days":27},{"first_day":"2026-02-28","last_day":"2026-02-28","attendance_rate":100,"attended_days":30,"worked_hours":239.8,"due_days":30}],"total":28,"truncated":false,"metrics":[{"name":"attendance_rate","label":"出勤率","version":1,"meaning":"实际出勤 ÷ 应出勤的人天，请假不算应出勤","as_of":"2026-03-20T00:00:00+08:00"},{"name":"attended_days","label":"实际出勤","version":1,"meaning":"有工时的考勤天数，每人每天算一次","as_of":"2026-03-20T00:00:00+08:00"},{"name":"worked_hours","label":"实际工时","version":1,"meaning":"考勤记录的工时合计","as_of":"2026-03-20T00:00:00+08:00"},{"name":"due_days","label":"应出勤","version":1,"meaning":"排了班且没有请假的考勤天数","as_of":"2026-03-20T00:00:00+08:00"}],"plan":null,"snapshot":null}]');
INSERT INTO "evidence" VALUES('06641b6db375ae7af96bf8845deaac2c','[{"tool":"payslip","label":"工资条","as_of":"2026-03-20T15:02:00+08:00","columns":[{"name":"month","label":"月份","unit":"","type":"month"},{"name":"net","label":"实发","unit":"元","type":"money"},{"name":"base","label":"基本工资","unit":"元","type":"money"},{"name":"worked","label":"工时","unit":"小时","type":"number"},{"name":"commission","label":"提成","unit":"元","type":"money"},{"name":"bonus","label":"奖金","unit":"元","type":"money"},{"name":"deduction","label":"扣款","unit":"元","type":"money"},{"name":"status","label":"发放状态","unit":"","type":"text"},{"name":"due_on","label":"计划发放日","unit":"","type":"date"},{"name":"paid_on","label":"实际发放日","unit":"","type":"date"},{"name":"total","label":"实发合计","unit":"元","type":"money"}],"rows":[{"month":"2026-02","net":4070,"base":3600,"worked":144,"commission":350,"bonus":200,"deduction":80,"status":"已发放","due_on":"2026-03-10","paid_on":"2026-03-10","total":4070}],"total":1,"truncated":false,"metrics":[],"plan":null,"snapshot":null}]');
CREATE TABLE feedback (
	turn TEXT NOT NULL, 
	helpful BOOLEAN NOT NULL, 
	note TEXT NOT NULL, score INTEGER, 
	PRIMARY KEY (turn), 
	FOREIGN KEY(turn) REFERENCES turns (id)
);
INSERT INTO "feedback" VALUES('066415858fb92b88760243987b2709c4',1,'清楚',NULL);
INSERT INTO "feedback" VALUES('06641b6db375ae7af96bf8845deaac2c',1,'',4);
CREATE TABLE grants (
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	name TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (app, subject, name)
);
INSERT INTO "grants" VALUES('gig','executive','publish','1','operator',1773990061.53478);
CREATE TABLE identity_heads (
	app TEXT NOT NULL, 
	object TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	revision TEXT NOT NULL, 
	PRIMARY KEY (app, object, tenant)
);
CREATE TABLE identity_log (
	id INTEGER NOT NULL, 
	app TEXT NOT NULL, 
	object TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	event TEXT NOT NULL, 
	first TEXT NOT NULL, 
	second TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	score DOUBLE, 
	rules INTEGER NOT NULL, 
	subject TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	undoes INTEGER, 
	PRIMARY KEY (id)
);
CREATE TABLE identity_proposals (
	app TEXT NOT NULL, 
	object TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	first TEXT NOT NULL, 
	second TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	reason TEXT NOT NULL, 
	task TEXT, 
	PRIMARY KEY (app, object, tenant, first, second)
);
CREATE TABLE knowledge_contents (
	revision TEXT NOT NULL, 
	passages BLOB NOT NULL, 
	original BLOB NOT NULL, 
	PRIMARY KEY (revision), 
	FOREIGN KEY(revision) REFERENCES knowledge_revisions (id)
);
INSERT INTO "knowledge_contents" VALUES('066415858fa60a4451b1108e24831cb9',X'5B7B2274657874223A22E5A49CE78FADE8A1A5E8B4B4E6AF8FE78FAD3335E58583EFBC8CE99A8FE5BD93E69C88E5B7A5E8B584E58F91E694BEE38082222C2268656164696E6773223A5B22E5A49CE78FADE8A1A5E8B4B4225D2C2270616765223A6E756C6C2C227368656574223A6E756C6C2C22726F77223A6E756C6C2C227175657374696F6E223A6E756C6C7D5D',X'2320E5A49CE78FADE8A1A5E8B4B40A0AE5A49CE78FADE8A1A5E8B4B4E6AF8FE78FAD3335E58583EFBC8CE99A8FE5BD93E69C88E5B7A5E8B584E58F91E694BEE380820A');
CREATE TABLE knowledge_revisions (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	name TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	body BLOB NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT knowledge_revisions_in_order UNIQUE (app, tenant, name, number)
);
INSERT INTO "knowledge_revisions" VALUES('066415858fa60a4451b1108e24831cb9','gig','1','夜班补贴.md',1,'published',X'7B226964223A223036363431353835386661363061343435316231313038653234383331636239222C2274656E616E74223A2231222C226E616D65223A22E5A49CE78FADE8A1A5E8B4B42E6D64222C2266696C65223A22E5A49CE78FADE8A1A5E8B4B42E6D64222C226E756D626572223A312C2261626F7574223A7B227469746C65223A6E756C6C2C22636F6C6C656374696F6E73223A5B5D2C22726F6C6573223A5B5D2C226167656E7473223A5B5D2C22666163657473223A7B7D2C226C696E6B73223A7B7D2C2276616C69645F66726F6D223A6E756C6C2C2276616C69645F756E74696C223A6E756C6C2C227175657374696F6E73223A7B7D2C22636F756E7465725F6578616D706C6573223A5B5D7D2C22646967657374223A2264623236383135336236613832356431643133663966633563616338303538643039663466343565616435306366356333306131323933323461343564313534222C227061737361676573223A312C226C696E6B73223A5B5D2C227374617465223A227075626C6973686564222C2262617365223A6E756C6C2C22617574686F72223A227368656C6C222C226174223A22323032362D30332D32305431353A30303A30302B30383A3030222C22636F6E666C69637473223A5B5D2C227461736B223A6E756C6C7D');
CREATE TABLE knowledge_shelves (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	stamp INTEGER NOT NULL, 
	PRIMARY KEY (app, tenant)
);
INSERT INTO "knowledge_shelves" VALUES('gig','1',1);
CREATE TABLE knowledge_uses (
	id TEXT NOT NULL, 
	revision TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "knowledge_uses" VALUES('066415859014440fcf71e702efac98f9','066415858fa60a4451b1108e24831cb9');
CREATE TABLE knowledge_vectors (
	"key" TEXT NOT NULL, 
	vector BLOB NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE locks (
	resource TEXT NOT NULL, 
	action TEXT NOT NULL, 
	until DOUBLE, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (resource)
);
CREATE TABLE missed_questions (
	turn TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	role TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	reason TEXT NOT NULL, 
	skill TEXT, 
	picked BOOLEAN NOT NULL, 
	task TEXT, 
	cluster TEXT NOT NULL, 
	rank INTEGER NOT NULL, 
	PRIMARY KEY (turn), 
	FOREIGN KEY(turn) REFERENCES turns (id)
);
INSERT INTO "missed_questions" VALUES('066419517fc86e543535da6e93eb0b50','gig','1','hr','hr','附近哪里可以停电动车呀',1.77399007321442604059e+09,'unsupported',NULL,0,NULL,'05181e8a8f',0);
INSERT INTO "missed_questions" VALUES('066419517eaaf8a2dff230ab47ad0e86','gig','1','worker','worker','附近哪里可以停电动车',1.77399007314137697219e+09,'unsupported',NULL,0,NULL,'05181e8a8f',1);
INSERT INTO "missed_questions" VALUES('066419517f0f2a617efc3da0b3b55650','gig','1','manager','store_manager','附近哪里能停电动车',1773990073.167,'unsupported',NULL,0,NULL,'05181e8a8f',2);
INSERT INTO "missed_questions" VALUES('0664158590998b098a6627fca23287a4','gig','1','worker','worker','记住叫我{人}',1773990000.0,'unsure','worker_profile',0,NULL,'ce6a946572',0);
INSERT INTO "missed_questions" VALUES('06641585906feb29bf6f57cc31a8fa01','gig','1','worker','worker','记住我周末不能上班',1773990000.0,'unsure','schedule',0,NULL,'ce6a946572',1);
CREATE TABLE model_calls (
	id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	month TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	subject TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	turn TEXT NOT NULL, 
	model TEXT NOT NULL, 
	role TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	input_tokens BIGINT NOT NULL, 
	output_tokens BIGINT NOT NULL, 
	microyuan BIGINT NOT NULL, 
	milliseconds INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "model_calls" VALUES('066412ff10a06326c5221ef79b04ac9e','2026-03-20 07:00:00.000000','2026-03','gig','1','manager','066412ff0994415d8096aba9fd222b22','066412ff099428183eae9cf45d42009a','scripted','reasoning','ok',3132,49,0,416);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	conversation TEXT, 
	told BOOLEAN NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('066412ff09011dfe8babc6a2c0fde9c4','gig','manager',NULL,0,'{"id":"066412ff09011dfe8babc6a2c0fde9c4","at":"2026-03-20T15:00:00+08:00","text":"您有一项待办：补卡。","kind":"task","tenant":"1","action":"066412ff085548a5785a2bc236b44d3f","conversation":null,"rights":null}');
INSERT INTO "outbox" VALUES('066412ff096a88e2f45ab57ab01cd9f7','gig','manager',NULL,0,'{"id":"066412ff096a88e2f45ab57ab01cd9f7","at":"2026-03-20T15:00:00+08:00","text":"您有一项待办：人工服务。","kind":"task","tenant":"1","action":null,"conversation":null,"rights":null}');
INSERT INTO "outbox" VALUES('066419517d27718cc0c3039022b8627f','gig','manager',NULL,1,'{"id":"066419517d27718cc0c3039022b8627f","at":"2026-03-20T15:01:13.026626+08:00","text":"您有一项待办：请假。","kind":"task","tenant":"1","action":"06641951795e443286bccde59cbbb17c","conversation":null,"rights":null,"turn":null,"task":"066419517d1f85f68f40e1e0779f34c2"}');
INSERT INTO "outbox" VALUES('06641b6db8d1a2a4c29963b9a8f1981f','gig','manager',NULL,0,'{"id":"06641b6db8d1a2a4c29963b9a8f1981f","at":"2026-03-20T15:02:00+08:00","text":"您有一项待办：请假。","kind":"task","tenant":"1","action":"06641b6db79a76cdc9010d5ec9a9da98","conversation":null,"rights":null,"turn":null,"task":"06641b6db89b57b049652405bde70520"}');
CREATE TABLE personal_memory (
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	words TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (app, subject, tenant, topic)
);
CREATE TABLE question_surveys (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	turns INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (app, tenant)
);
INSERT INTO "question_surveys" VALUES('gig','1',1.77399007337142109873e+09,15,1);
CREATE TABLE quota_warnings (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	month TEXT NOT NULL, 
	percent INTEGER NOT NULL, 
	PRIMARY KEY (app, tenant, month, percent)
);
CREATE TABLE quotas (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	tokens BIGINT NOT NULL, 
	yuan DOUBLE, 
	PRIMARY KEY (app, tenant)
);
INSERT INTO "quotas" VALUES('gig','1',5000000,NULL);
CREATE TABLE rates (
	"key" TEXT NOT NULL, 
	due BIGINT NOT NULL, 
	PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "rates" VALUES('452ee5169572ef7353df06ebd8479d38b0e184fa96c346033524025ca63e1533',1773990073118670);
INSERT INTO "rates" VALUES('af11d526d2014bdaba6c49d3d9d45034036f30f9871dc41bd3559240a7abea10',1773990062343365);
CREATE TABLE release_heads (
	app TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (app)
);
INSERT INTO "release_heads" VALUES('gig',4);
CREATE TABLE releases (
	app TEXT NOT NULL, 
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	due BOOLEAN NOT NULL, 
	leased_until DOUBLE NOT NULL, 
	body JSON NOT NULL, 
	report JSON, 
	PRIMARY KEY (app, id)
);
INSERT INTO "releases" VALUES('gig','cd54e42cae','1',0,'live',0,0.0,'{"id":"cd54e42cae","change":{"title":"改名","files":{"pack.yaml":"title: 小助手\n"},"tenant":"1","note":"","seen":null},"touched":[["pack","title"]],"history":[{"event":"submitted","by":"executive","at":"2026-03-20T15:01:14.478461+08:00"},{"event":"checked","by":"youju","at":"2026-03-20T15:01:25.672257+08:00"},{"event":"approved","by":"operator","at":"2026-03-20T15:01:25.698893+08:00"},{"event":"promoted","by":"executive","at":"2026-03-20T15:01:25.710503+08:00"}],"state":"live","due":false,"share":0,"place":1,"expected":[],"accepted":[],"lifts":[],"keeps":[],"rival":null,"trial":[1773990085.698893,1773990085.710503]}','{"basis":"1b5ca3f57aaf2f35","faults":[],"differences":[{"keys":["pack","title"],"before":"灵工助手","after":"小助手"}],"takes":[],"gives":[],"lifts":[],"whole":false,"shadowed":[],"untested":"","remapped":false,"models":[],"comparisons":[{"tenant":"1","live":{"bundle":"dc1720143584cf74","passed":1,"cases":1,"proven":[]},"changed":{"bundle":"4973c8d61035bb25","passed":1,"cases":1,"proven":[]}}],"findings":[]}');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	tenant TEXT, 
	flash JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "sessions" VALUES('42491c6bcdb44e5876225276d200081916b55f4957229c3597f2051d678dc8df','gig','hr',1.79895296356130361559e+09,NULL,NULL);
CREATE TABLE snapshots (
	reference TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	body JSON NOT NULL, 
	members JSON, 
	purge_at DOUBLE, 
	PRIMARY KEY (reference)
);
CREATE TABLE stand_ins (
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	stand_in TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (app, subject)
);
CREATE TABLE stored_models (
	app TEXT NOT NULL, 
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	name TEXT NOT NULL, 
	settings JSON NOT NULL, 
	sealed TEXT, 
	removed BOOLEAN NOT NULL, 
	added_by TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (app, id)
);
INSERT INTO "stored_models" VALUES('gig','ce36eb','1','qwen-plus#ce36eb','{"base_url":"https://dashscope.aliyuncs.com/compatible-mode/v1","model":"qwen-plus"}','i1I5DJAsPszn+h+w7Yo9xqaDZFwqY3je2bI1oduI/EXsAXng6QGu',0,'hr',1.77399007312246298788e+09);
CREATE TABLE subscriptions (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	schedule TEXT NOT NULL, 
	configured BOOLEAN NOT NULL, 
	timing TEXT NOT NULL, 
	seen JSON NOT NULL, 
	ran_at DOUBLE, 
	result TEXT, 
	revision INTEGER NOT NULL, 
	wake_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	leases INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE switches (
	id INTEGER NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	contract TEXT NOT NULL, 
	setting TEXT NOT NULL, 
	value TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tallies (
	app TEXT NOT NULL, 
	cut TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	turns BIGINT NOT NULL, 
	served BIGINT NOT NULL, 
	handed_off BIGINT NOT NULL, 
	unanswered BIGINT NOT NULL, 
	refused BIGINT NOT NULL, 
	clarified BIGINT NOT NULL, 
	helpful BIGINT NOT NULL, 
	unhelpful BIGINT NOT NULL, 
	model_calls BIGINT NOT NULL, 
	tokens BIGINT NOT NULL, 
	microyuan BIGINT NOT NULL, 
	microseconds BIGINT NOT NULL, 
	actions BIGINT NOT NULL, 
	said_not_done BIGINT NOT NULL, 
	without_receipt BIGINT NOT NULL, 
	unauthorised BIGINT NOT NULL, 
	within_5 BIGINT NOT NULL, 
	within_10 BIGINT NOT NULL, 
	within_20 BIGINT NOT NULL, 
	within_50 BIGINT NOT NULL, 
	within_100 BIGINT NOT NULL, 
	within_200 BIGINT NOT NULL, 
	within_500 BIGINT NOT NULL, 
	within_1000 BIGINT NOT NULL, 
	within_2000 BIGINT NOT NULL, 
	within_3000 BIGINT NOT NULL, 
	within_5000 BIGINT NOT NULL, 
	within_10000 BIGINT NOT NULL, 
	within_30000 BIGINT NOT NULL, 
	slower BIGINT NOT NULL, scores BIGINT DEFAULT '0' NOT NULL, stars BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (app, cut, day, tenant, agent, skill)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','analysis','attendance_trend',1,1,0,0,0,0,0,0,0,0,0,41547,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','assistant','leave_request',4,2,0,0,0,0,0,0,0,0,0,398067,2,0,0,0,0,0,0,1,1,2,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','assistant','punch_correction',2,1,0,0,0,0,0,0,0,0,0,119135,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','compliance','overtime_check',1,1,0,0,0,0,0,0,1,3181,0,32219,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','pay','',1,0,0,0,0,0,0,0,0,0,0,42121,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','pay','payslip',3,2,0,0,0,1,1,0,0,0,0,208101,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,1,4);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','service','',5,0,0,3,0,2,0,0,0,0,0,119739,0,0,0,0,1,1,1,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','service','human',1,0,1,0,0,0,0,0,0,0,0,10812,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','app','2026-03-20','','service','policy_question',1,1,0,0,0,0,1,0,0,0,0,29246,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','months','2026-03','1','','',19,8,1,3,0,3,2,0,1,3181,0,1000987,3,0,0,0,1,1,2,8,5,2,0,0,0,0,0,0,0,0,1,4);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','analysis','attendance_trend',1,1,0,0,0,0,0,0,0,0,0,41547,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','assistant','leave_request',4,2,0,0,0,0,0,0,0,0,0,398067,2,0,0,0,0,0,0,1,1,2,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','assistant','punch_correction',2,1,0,0,0,0,0,0,0,0,0,119135,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','compliance','overtime_check',1,1,0,0,0,0,0,0,1,3181,0,32219,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','pay','',1,0,0,0,0,0,0,0,0,0,0,42121,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','pay','payslip',3,2,0,0,0,1,1,0,0,0,0,208101,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,1,4);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','service','',5,0,0,3,0,2,0,0,0,0,0,119739,0,0,0,0,1,1,1,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','service','human',1,0,1,0,0,0,0,0,0,0,0,10812,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenant:1','2026-03-20','1','service','policy_question',1,1,0,0,0,0,1,0,0,0,0,29246,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('gig','tenants','2026-03-20','1','','',19,8,1,3,0,3,2,0,1,3181,0,1000987,3,0,0,0,1,1,2,8,5,2,0,0,0,0,0,0,0,0,1,4);
CREATE TABLE tasks (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT, 
	owner TEXT, 
	action TEXT, 
	open BOOLEAN, 
	revision INTEGER NOT NULL, 
	body JSON NOT NULL, 
	wake_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	leases INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tasks" VALUES('066412ff08f433c9445ca660b32af3bc','gig','1','manager','066412ff085548a5785a2bc236b44d3f',1,1,'{"id":"066412ff08f433c9445ca660b32af3bc","tenant":"1","kind":"approval","title":"补卡","summary":"林晓雨申请：为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下。\n未办：店长审批、补录打卡。\n现在等您：店长审批。","asker":"worker","asker_name":"林晓雨","route":{"to":["store_manager"],"escalate":["superior","superior"],"seconds":86400.0,"values":{"worker_id":1,"work_date":"2026-03-19","kind":"in","time":"08:55","reason":"昨天早上8点55的上班卡没打上帮我补一下","enterprise":1,"company":1,"store":1,"worker":1,"asker":"worker"},"barred":["worker"],"persons":["worker:1","name:林晓雨","worker:1","name:林晓雨"],"group":"store_manager","holder":"worker","past":[],"level":0},"due_at":"2026-03-21T15:00:00+08:00","action":"066412ff085548a5785a2bc236b44d3f","step":"manager","conversation":null,"owner":"manager","owner_name":"周明远","wake_at":"2026-03-21T15:00:00+08:00","open":true,"decision":null,"decided_by":null,"messages":[],"revision":1}',1774076400.0,0.0,0);
INSERT INTO "tasks" VALUES('066412ff09655e8176f04c5314cdad49','gig','1','manager',NULL,1,1,'{"id":"066412ff09655e8176f04c5314cdad49","tenant":"1","kind":"handoff","title":"人工服务","summary":"黄子轩（员工）需要人工帮助：对方要求转人工。\n对方说过：「转人工」","asker":"w3","asker_name":"黄子轩","route":{"to":["store_manager","hr","superior","any_hr"],"escalate":["superior","superior"],"seconds":1800.0,"values":{"enterprise":1,"worker":3,"asker":"w3"},"barred":["w3"],"persons":["worker:3","name:黄子轩"],"group":"store_manager","holder":"w3","past":[],"level":0},"due_at":"2026-03-20T15:30:00+08:00","action":null,"step":null,"conversation":"066412ff09491b156dd8fb86823bff73","owner":"manager","owner_name":"周明远","wake_at":"2026-03-20T15:30:00+08:00","open":true,"decision":null,"decided_by":null,"messages":[],"revision":1}',1773991800.0,0.0,0);
INSERT INTO "tasks" VALUES('066419517d1f85f68f40e1e0779f34c2','gig','1','manager','06641951795e443286bccde59cbbb17c',NULL,2,'{"id":"066419517d1f85f68f40e1e0779f34c2","tenant":"1","kind":"approval","title":"请假","summary":"林晓雨申请：林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事。\n未办：店长审批、登记请假。\n现在等您：店长审批。","asker":"worker","asker_name":"林晓雨","route":{"to":["store_manager"],"escalate":["superior","superior"],"seconds":86400.0,"values":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"家里有事","enterprise":1,"company":1,"store":1,"worker":1,"asker":"worker"},"barred":["worker"],"persons":["worker:1","name:林晓雨","worker:1","name:林晓雨"],"group":"store_manager","holder":"worker","past":[],"level":0,"roles":null,"scope":null,"records":[]},"due_at":"2026-03-21T15:01:13.026626+08:00","action":"06641951795e443286bccde59cbbb17c","step":"manager","conversation":null,"owner":"manager","owner_name":"周明远","wake_at":null,"open":false,"decision":null,"decided_by":null,"messages":[],"matter":null,"restored":false,"revision":2}',NULL,0.0,0);
INSERT INTO "tasks" VALUES('06641b6db89b57b049652405bde70520','gig','1','manager','06641b6db79a76cdc9010d5ec9a9da98',1,1,'{"id":"06641b6db89b57b049652405bde70520","tenant":"1","kind":"approval","title":"请假","summary":"林晓雨申请：林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家。\n未办：店长审批、登记请假。\n现在等您：店长审批。","asker":"worker","asker_name":"林晓雨","route":{"to":["store_manager"],"escalate":["superior","superior"],"seconds":86400.0,"values":{"worker_id":1,"from_date":"2026-04-10","to_date":"2026-04-10","reason":"要搬家","enterprise":1,"company":1,"store":1,"worker":1,"asker":"worker"},"barred":["worker"],"persons":["worker:1","name:林晓雨","worker:1","name:林晓雨"],"group":"store_manager","holder":"worker","past":[],"level":0,"roles":null,"scope":null,"records":[]},"due_at":"2026-03-21T15:02:00+08:00","action":"06641b6db79a76cdc9010d5ec9a9da98","step":"manager","conversation":null,"owner":"manager","owner_name":"周明远","wake_at":"2026-03-21T15:02:00+08:00","open":true,"decision":null,"decided_by":null,"messages":[],"matter":null,"restored":false,"revision":1}',1774076520.0,0.0,0);
CREATE TABLE triage_batches (
	id TEXT NOT NULL, 
	app TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	lines BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE triage_entries (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	number TEXT NOT NULL, 
	state TEXT NOT NULL, 
	wake_at DOUBLE, 
	action TEXT, 
	own_label TEXT, 
	revision INTEGER NOT NULL, 
	body BLOB NOT NULL, assessed_at DOUBLE, 
	PRIMARY KEY (app, tenant, number)
);
CREATE TABLE triage_lessons (
	id INTEGER NOT NULL, 
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	number TEXT NOT NULL, 
	text TEXT NOT NULL, 
	label TEXT, 
	wrong TEXT, 
	corrects BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT triage_lessons_of_record UNIQUE (app, tenant, number)
);
CREATE TABLE triage_syllabi (
	app TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	bundle TEXT NOT NULL, 
	read_at DOUBLE NOT NULL, 
	body BLOB NOT NULL, 
	PRIMARY KEY (app, tenant)
);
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
INSERT INTO "turns" VALUES('066412ff053d2c2ed1fbdf3086ded8fe','066412ff053d49e993cce6dbdb2266a6',0,'gig','manager','1','first','李四上个月工资多少','{}','answered','payslip','ac8f4db80fcf5932','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["04bca5f8","09bacb83","33d72fb5","4f84afdd","5452945e","5d3befd4","656fb95d","7786674f","78f8937f","7aa24c84","830fc5c9","8619e6db","8cfb2c5d","a295d57e","a395ca6d","a7251ce0","b60e2706","bc3e96f5","c90ffae6","da6bf061","dd551f0e","de80261f","f933ead7","f9594a90"]}','{"conversation":"066412ff053d49e993cce6dbdb2266a6","turn":"066412ff053d2c2ed1fbdf3086ded8fe","outcome":"answered","agent":"pay","skill":"payslip","text":"李四2026年2月的工资实发 3,474.55 元。\n· 基本工资 3,124.55 元（135.85 小时），提成 350.00 元，奖金 0.00 元，扣款 0.00 元；已于2026年3月10日发放","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[]}','{"topic":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"waiting":false,"asked":null,"offers":[],"recent":{"person":{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}},"listed":[],"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"},"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0}}','{"intent":{"turn_type":"request","skill":"payslip","domain":"money","confidence":0.9998409024867115,"candidates":{},"likeliest":[],"mentions":[{"style":"person","text":"李四","form":"name"}],"references":[],"ordinal":null,"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"李四","form":"name"},"kind":"worker","key":45,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066412ff06375c25dd57890a3c11afa3','066412ff053d49e993cce6dbdb2266a6',1,'gig','manager','1',NULL,'张伟呢','{}','clarify','payslip','ac8f4db80fcf5932','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["04bca5f8","09bacb83","33d72fb5","4f84afdd","5452945e","5d3befd4","656fb95d","8619e6db","a295d57e","a7251ce0","c90ffae6","de80261f","f933ead7","f9594a90"]}','{"conversation":"066412ff053d49e993cce6dbdb2266a6","turn":"066412ff06375c25dd57890a3c11afa3","outcome":"clarify","agent":"pay","skill":"payslip","text":"有 2 个员工都对得上「张伟」，您说的是哪一个？\n1. 张伟（西湖店，139****0040）\n2. 张伟（西湖店，139****0041）","explanation":null,"options":[{"id":"f4411bcc6c3a","label":"张伟（西湖店，139****0040）"},{"id":"8d09949ba39a","label":"张伟（西湖店，139****0041）"}],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[]}','{"topic":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"waiting":true,"asked":"whom","offers":[{"label":"张伟（西湖店，139****0040）","draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":40,"has_namesake":true}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"id":"f4411bcc6c3a","command":null},{"label":"张伟（西湖店，139****0041）","draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":41,"has_namesake":true}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"id":"8d09949ba39a","command":null}],"recent":{"person":{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}},"listed":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":40,"has_namesake":true},{"mention":{"style":"person","text":"张伟","form":"name"},"kind":"worker","key":41,"has_namesake":true}],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0}}','{"intent":{"turn_type":"follow_up","skill":null,"domain":null,"confidence":1.0,"candidates":{},"likeliest":[],"mentions":[{"style":"person","text":"张伟","form":"name"}],"references":[],"ordinal":null,"slots":{},"unheeded":[],"corrects":false,"continues":true,"step":0},"picked":null,"draft":{"skill":"payslip","subjects":[{"mention":{"style":"person","text":"张伟","form":"name"},"kind":null,"key":null,"has_namesake":false}],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066412ff07394a9e6ab3d282d0a8e654','066412ff073981107a11892dd8b5b3d7',0,'gig','worker','1',NULL,'昨天早上8点55的上班卡没打上帮我补一下','{}','confirm','punch_correction','ac8f4db80fcf5932','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":["1b39b43d","28e8112a","52170c41","5503f8af","5e390669","6afab0e8","796abbea","8b969de5","b02fe36f"]}','{"conversation":"066412ff073981107a11892dd8b5b3d7","turn":"066412ff07394a9e6ab3d282d0a8e654","outcome":"confirm","agent":"assistant","skill":"punch_correction","text":"请确认：为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:15 前有效。","explanation":null,"options":[{"id":"confirm-066412ff085548a5785a2bc236b44d3f","label":"确认"},{"id":"cancel-066412ff085548a5785a2bc236b44d3f","label":"取消"}],"chart":null,"action":{"id":"066412ff085548a5785a2bc236b44d3f","state":"proposed","receipt":null,"owner":"林晓雨","due_at":"2026-03-20T15:15:00+08:00","contract":"punch_correction","version":1,"title":"补卡","summary":"为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下","text":"请确认：为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:15 前有效。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"pending","receipt":null,"person":null},{"name":"correct","kind":"write","label":"补录打卡","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["confirm","cancel"]},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[]}','{"topic":{"skill":"punch_correction","subjects":[],"references":[],"slots":{"time":["08:55"],"period":[{"start":"2026-03-19T00:00:00","end":"2026-03-20T00:00:00"}],"kind":["in"],"reason":["昨天早上8点55的上班卡没打上帮我补一下"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":"066412ff085548a5785a2bc236b44d3f"},"waiting":false,"asked":null,"offers":[{"label":"确认","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"id":"confirm-066412ff085548a5785a2bc236b44d3f","command":{"verb":"confirm","about":"","note":"","weak":false,"aside":false,"targets":["066412ff085548a5785a2bc236b44d3f"]}},{"label":"取消","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"id":"cancel-066412ff085548a5785a2bc236b44d3f","command":{"verb":"cancel","about":"","note":"","weak":false,"aside":false,"targets":["066412ff085548a5785a2bc236b44d3f"]}}],"recent":{},"listed":[],"period":null,"matters":{"actions":["066412ff085548a5785a2bc236b44d3f"],"handoff":null,"listed":[],"confirming":true,"misses":0}}','{"intent":{"turn_type":"request","skill":"punch_correction","domain":"work","confidence":0.9999948461336927,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{"time":["08:55"],"period":[{"start":"2026-03-19T00:00:00","end":"2026-03-20T00:00:00"}],"kind":["in"],"reason":["昨天早上8点55的上班卡没打上帮我补一下"]},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":{"skill":"punch_correction","subjects":[],"references":[],"slots":{"time":["08:55"],"period":[{"start":"2026-03-19T00:00:00","end":"2026-03-20T00:00:00"}],"kind":["in"],"reason":["昨天早上8点55的上班卡没打上帮我补一下"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066412ff08bb207cb5a91e2ba8145668','066412ff073981107a11892dd8b5b3d7',1,'gig','worker','1',NULL,'确认','{}','submitted','punch_correction','ac8f4db80fcf5932','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"066412ff073981107a11892dd8b5b3d7","turn":"066412ff08bb207cb5a91e2ba8145668","outcome":"submitted","agent":"assistant","skill":"punch_correction","text":"「为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:00。有结果会在这里告诉您。","explanation":null,"options":[],"chart":null,"action":{"id":"066412ff085548a5785a2bc236b44d3f","state":"awaiting_approval","receipt":null,"owner":"周明远","due_at":"2026-03-21T15:00:00+08:00","contract":"punch_correction","version":1,"title":"补卡","summary":"为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下","text":"「为林晓雨补 2026年3月19日 08:55 的上班卡，原因：昨天早上8点55的上班卡没打上帮我补一下」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:00。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"person":null},{"name":"correct","kind":"write","label":"补录打卡","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["cancel"]},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[]}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":["066412ff085548a5785a2bc236b44d3f"],"handoff":null,"listed":[],"confirming":false,"misses":0}}','{"intent":{"turn_type":"command","skill":null,"domain":null,"confidence":1.0,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":null,"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066412ff0949043a7780f368333a821b','066412ff09491b156dd8fb86823bff73',0,'gig','w3','1',NULL,'转人工','{}','handed_off','human','ac8f4db80fcf5932','{"role":"worker","scope":{"enterprise":["1"],"worker":["3"]},"grants":[]}','{"conversation":"066412ff09491b156dd8fb86823bff73","turn":"066412ff0949043a7780f368333a821b","outcome":"handed_off","agent":"service","skill":"human","text":"已转给周明远，对方会在 3月20日 15:30 前处理，前面的情况不用再说一遍。在对方交还之前，您在这里说的话我只转达、不回答；不需要了可以说「取消人工」。","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[]}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":"066412ff09655e8176f04c5314cdad49","listed":[],"confirming":false,"misses":0}}','{"intent":{"turn_type":"request","skill":"human","domain":"general","confidence":1.0,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":{"skill":"human","subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066412ff099428183eae9cf45d42009a','066412ff0994415d8096aba9fd222b22',0,'gig','manager','1',NULL,'上个月谁的工时超标了，该怎么办','{}','answered','overtime_check','ac8f4db80fcf5932','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["19d30d57","4e063135","a64498da","b2e6131b"]}','{"conversation":"066412ff0994415d8096aba9fd222b22","turn":"066412ff099428183eae9cf45d42009a","outcome":"answered","agent":"compliance","skill":"overtime_check","text":"您负责的门店2026年2月单月工时超过 174 小时的有 2 人：\n· 杜金龙：2026年2月 208 小时，超出 34 小时\n· 余德胜：2026年2月 184 小时，超出 10 小时","explanation":"建议先减少杜金龙的排班。","options":[],"chart":null,"action":null,"usage":{"model_calls":1,"tokens":3181,"yuan":0.0},"notices":[]}','{"topic":{"skill":"overtime_check","subjects":[],"references":["group"],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[{"mention":{"style":"person","text":"员工","form":"name"},"kind":"worker","key":31,"has_namesake":false},{"mention":{"style":"person","text":"员工","form":"name"},"kind":"worker","key":30,"has_namesake":false}],"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"},"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0}}','{"intent":{"turn_type":"request","skill":"overtime_check","domain":"compliance","confidence":0.9999732601960651,"candidates":{},"likeliest":[],"mentions":[],"references":["group"],"ordinal":null,"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"corrects":false,"continues":false,"step":0},"picked":null,"draft":{"skill":"overtime_check","subjects":[],"references":["group"],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[]}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('066415858fb92b88760243987b2709c4','066415858fb9450b4221750d01a0557d',0,'gig','worker','1',NULL,'夜班补贴是多少','{}','answered','policy_question','d910f02746c3d0a7','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"066415858fb9450b4221750d01a0557d","turn":"066415858fb92b88760243987b2709c4","outcome":"answered","agent":"service","skill":"policy_question","text":"根据《夜班补贴》第1版：「夜班补贴每班35元，随当月工资发放。」","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":"policy_question","subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["夜班补贴是多少"]},"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"agent":"service","bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.5337533435906296,"candidates":{"payslip":{},"policy_question":{}},"likeliest":["payslip","policy_question","labour_cost","labour_efficiency","deduction_details"],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"words":"夜班补贴是多少"},"picked":null,"draft":{"skill":"policy_question","subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["夜班补贴是多少"]},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"classifier","detail":"","chain":[]},"handover":null}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('06641585906feb29bf6f57cc31a8fa01','066415858fb9450b4221750d01a0557d',1,'gig','worker','1',NULL,'记住我周末不能上班','{}','clarify',NULL,'d910f02746c3d0a7','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"066415858fb9450b4221750d01a0557d","turn":"06641585906feb29bf6f57cc31a8fa01","outcome":"clarify","agent":"service","skill":null,"text":"您是想问「排班」还是「换班」？","explanation":null,"options":[{"id":"7e65747b3a38","label":"排班"},{"id":"f4ef58885088","label":"换班"}],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":null,"subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住我周末不能上班"]},"waiting":true,"asked":null,"offers":[{"label":"排班","draft":{"skill":"schedule","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住我周末不能上班"]},"id":"7e65747b3a38","command":null},{"label":"换班","draft":{"skill":"shift_change","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住我周末不能上班"]},"id":"f4ef58885088","command":null}],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":1,"snapshot":null,"agent":"service","bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.6752341462668348,"candidates":{"schedule":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"shift_change":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]}},"likeliest":["schedule","shift_change","leave_request","shift_edit","policy_question"],"mentions":[],"references":["me"],"ordinal":null,"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"words":"记住我周末不能上班"},"picked":null,"draft":{"skill":null,"subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住我周末不能上班"]},"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"duty","detail":"","chain":[]},"handover":null}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('0664158590998b098a6627fca23287a4','066415858fb9450b4221750d01a0557d',2,'gig','worker','1',NULL,'记住叫我小林','{}','clarify',NULL,'d910f02746c3d0a7','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"066415858fb9450b4221750d01a0557d","turn":"0664158590998b098a6627fca23287a4","outcome":"clarify","agent":"service","skill":null,"text":"您是想问「员工档案」吗？","explanation":null,"options":[{"id":"9aa42b9a87de","label":"员工档案"}],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":null,"subjects":[{"mention":{"style":"person","text":"小林","form":"name","kind":null},"kind":null,"key":null,"has_namesake":false}],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住叫我小林"]},"waiting":true,"asked":null,"offers":[{"label":"员工档案","draft":{"skill":"worker_profile","subjects":[{"mention":{"style":"person","text":"小林","form":"name","kind":null},"kind":null,"key":null,"has_namesake":false}],"references":["me"],"slots":{"period":[{"start":"2026-03-21T00:00:00","end":"2026-03-23T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住叫我小林"]},"id":"9aa42b9a87de","command":null}],"recent":{"person":{"mention":{"style":"person","text":"小林","form":"name","kind":null},"kind":null,"key":null,"has_namesake":false}},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":2,"snapshot":null,"agent":"service","bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.42052252798029477,"candidates":{"worker_profile":{}},"likeliest":["worker_profile","signing_reminder","onboarding_progress","human","roster"],"mentions":[{"style":"person","text":"小林","form":"name","kind":null}],"references":["me"],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"words":"记住叫我小林"},"picked":null,"draft":{"skill":null,"subjects":[{"mention":{"style":"person","text":"小林","form":"name","kind":null},"kind":null,"key":null,"has_namesake":false}],"references":["me"],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["记住叫我小林"]},"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"duty","detail":"","chain":[]},"handover":null}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('0664158590ac2bace7d20e064bd92911','0664158590ac3c9e380c58538cb8c376',0,'gig','manager','1',NULL,'上个月的出勤率','{}','answered','attendance_trend','d910f02746c3d0a7','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":["19d30d57","30c6e456","4e063135"]}','{"conversation":"0664158590ac3c9e380c58538cb8c376","turn":"0664158590ac2bace7d20e064bd92911","outcome":"answered","agent":"analysis","skill":"attendance_trend","text":"您负责的门店2026年2月出勤率 99.02%（实际出勤 809 人天，应出勤 817 人天），比2026年1月（98.67%）增加 0.35 个百分点。\n2026年2月按天看，出勤率最高是2月1日等（100%），最低是2月3日等（96.15%）。\n（口径：出勤率 v1，即实际出勤 ÷ 应出勤的人天，请假不算应出勤；实际出勤 v1、应出勤 v1。数据截至2026年3月19日。）","explanation":null,"options":[],"chart":{"$schema":"https://vega.github.io/schema/vega-lite/v6.json","title":"2026年2月 出勤率","data":{"values":[{"label":"2026-02-01","value":100},{"label":"2026-02-02","value":100},{"label":"2026-02-03","value":96.15},{"label":"2026-02-04","value":100},{"label":"2026-02-05","value":96.43},{"label":"2026-02-06","value":100},{"label":"2026-02-07","value":100},{"label":"2026-02-08","value":100},{"label":"2026-02-09","value":100},{"label":"2026-02-10","value":100},{"label":"2026-02-11","value":100},{"label":"2026-02-12","value":100},{"label":"2026-02-13","value":100},{"label":"2026-02-14","value":96.15},{"label":"2026-02-15","value":96.88},{"label":"2026-02-16","value":96.55},{"label":"2026-02-17","value":100},{"label":"2026-02-18","value":100},{"label":"2026-02-19","value":96.3},{"label":"2026-02-20","value":100},{"label":"2026-02-21","value":100},{"label":"2026-02-22","value":100},{"label":"2026-02-23","value":100},{"label":"2026-02-24","value":96.15},{"label":"2026-02-25","value":100},{"label":"2026-02-26","value":96.77},{"label":"2026-02-27","value":100},{"label":"2026-02-28","value":100}]},"mark":{"type":"line","tooltip":true,"point":true},"encoding":{"x":{"field":"label","type":"ordinal","sort":null,"title":"天","axis":{"title":null,"labelAngle":0,"labelOverlap":"greedy","labelSeparation":8}},"y":{"field":"value","type":"quantitative","title":"出勤率（%）","stack":null,"scale":{"zero":false}}}},"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":"attendance_trend","subjects":[],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}],"metric":["attendance_rate"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["上个月的出勤率"]},"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"},"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"agent":"analysis","bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":"attendance_trend","domain":"analytics","confidence":0.9995752834011111,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}],"metric":["attendance_rate"]},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"words":"上个月的出勤率"},"picked":null,"draft":{"skill":"attendance_trend","subjects":[],"references":[],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}],"metric":["attendance_rate"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["上个月的出勤率"]},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"analysis","reason":"classifier","detail":"","chain":[]},"handover":null}','2026-03-20 07:00:00.000000');
INSERT INTO "turns" VALUES('06641951771dc8086f72f540b8c0f1a7','06641951771e76a1f236e16688ad36ba',0,'gig','worker','1','chat:987a56d4ff2de656','我4月10号请一天假，因为家里有事','{"channel":"chat"}','confirm','leave_request','dc1720143584cf74','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":["1b39b43d","28e8112a","52170c41","5503f8af","5e390669","6afab0e8","796abbea","8b969de5","b02fe36f"]}','{"conversation":"06641951771e76a1f236e16688ad36ba","turn":"06641951771dc8086f72f540b8c0f1a7","outcome":"confirm","agent":"assistant","skill":"leave_request","text":"请确认：林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:16 前有效。","explanation":null,"options":[{"id":"confirm-06641951795e443286bccde59cbbb17c","label":"确认"},{"id":"cancel-06641951795e443286bccde59cbbb17c","label":"取消"}],"chart":null,"action":{"id":"06641951795e443286bccde59cbbb17c","state":"proposed","receipt":null,"owner":"林晓雨","due_at":"2026-03-20T15:16:02.646608+08:00","contract":"leave_request","version":1,"title":"请假","summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事","text":"请确认：林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:16 前有效。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"pending","receipt":null,"person":null},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["confirm","cancel"],"code":null},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":"leave_request","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["家里有事"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":"06641951795e443286bccde59cbbb17c","words":["我4月10号请一天假,因为家里有事"]},"waiting":false,"asked":null,"offers":[{"label":"确认","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":[]},"id":"confirm-06641951795e443286bccde59cbbb17c","command":{"verb":"confirm","about":"","note":"","weak":false,"aside":false,"targets":["06641951795e443286bccde59cbbb17c"],"matter":null,"parts":[]}},{"label":"取消","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":[]},"id":"cancel-06641951795e443286bccde59cbbb17c","command":{"verb":"cancel","about":"","note":"","weak":false,"aside":false,"targets":["06641951795e443286bccde59cbbb17c"],"matter":null,"parts":[]}}],"recent":{},"listed":[],"period":null,"matters":{"actions":["06641951795e443286bccde59cbbb17c"],"handoff":null,"listed":[],"confirming":true,"misses":0,"snapshot":null,"agent":"assistant","bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":"leave_request","domain":"work","confidence":0.9999916534267266,"candidates":{},"likeliest":[],"mentions":[],"references":["me"],"ordinal":null,"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["家里有事"]},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"我4月10号请一天假,因为家里有事"},"picked":null,"draft":{"skill":"leave_request","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["家里有事"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["我4月10号请一天假,因为家里有事"]},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"assistant","reason":"classifier","detail":"","chain":[]},"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:01:02.646608');
INSERT INTO "turns" VALUES('066419517cdafb03ef2bfc1d9a710f20','06641951771e76a1f236e16688ad36ba',1,'gig','worker','1','chat:57fbb27a212d50ba','确认','{"channel":"chat"}','submitted','leave_request','dc1720143584cf74','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"06641951771e76a1f236e16688ad36ba","turn":"066419517cdafb03ef2bfc1d9a710f20","outcome":"submitted","agent":"assistant","skill":"leave_request","text":"「林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:01。有结果会在这里告诉您。","explanation":null,"options":[],"chart":null,"action":{"id":"06641951795e443286bccde59cbbb17c","state":"awaiting_approval","receipt":null,"owner":"周明远","due_at":"2026-03-21T15:01:13.026626+08:00","contract":"leave_request","version":1,"title":"请假","summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事","text":"「林晓雨请假 1 天（按整天计），2026年4月10日，原因：家里有事」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:01。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"person":null},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["cancel"],"code":null},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":["06641951795e443286bccde59cbbb17c"],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"agent":"assistant","bounces":0,"page":""}}','{"intent":{"turn_type":"command","skill":null,"domain":null,"confidence":1.0,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":""},"picked":null,"draft":null,"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":null,"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:01:13.026626');
INSERT INTO "turns" VALUES('066419517eaaf8a2dff230ab47ad0e86','066419517eab17c01aa6631b5ed3f409',0,'gig','worker','1',NULL,'附近哪里可以停电动车','{}','unsupported',NULL,'dc1720143584cf74','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"066419517eab17c01aa6631b5ed3f409","turn":"066419517eaaf8a2dff230ab47ad0e86","outcome":"unsupported","agent":"service","skill":null,"text":"这个我帮不上忙。您可以问我：工资条、扣款明细、发薪日、排班、出勤与工时、考勤异常、打卡失败排查、合同状态。","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":1,"snapshot":null,"agent":null,"bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.9999742788720289,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"附近哪里可以停电动车"},"picked":null,"draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["附近哪里可以停电动车"]},"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"duty","detail":"","chain":[]},"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:01:13.141377');
INSERT INTO "turns" VALUES('066419517f0f2a617efc3da0b3b55650','066419517f0f44be7690a9772748dd80',0,'gig','manager','1',NULL,'附近哪里能停电动车','{}','unsupported',NULL,'dc1720143584cf74','{"role":"store_manager","scope":{"enterprise":["1"],"store":["1"]},"grants":[]}','{"conversation":"066419517f0f44be7690a9772748dd80","turn":"066419517f0f2a617efc3da0b3b55650","outcome":"unsupported","agent":"service","skill":null,"text":"这个我帮不上忙。您可以问我：工资条、扣款明细、发薪日、排班、出勤与工时、考勤异常、打卡失败排查、合同状态。","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":1,"snapshot":null,"agent":null,"bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.9999984930228133,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"附近哪里能停电动车"},"picked":null,"draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["附近哪里能停电动车"]},"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"duty","detail":"","chain":[]},"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:01:13.167000');
INSERT INTO "turns" VALUES('066419517fc86e543535da6e93eb0b50','066419517fc8867a9d710a73e1ebeba3',0,'gig','hr','1',NULL,'附近哪里可以停电动车呀','{}','unsupported',NULL,'dc1720143584cf74','{"role":"hr","scope":{"enterprise":["1"],"company":["1"]},"grants":[]}','{"conversation":"066419517fc8867a9d710a73e1ebeba3","turn":"066419517fc86e543535da6e93eb0b50","outcome":"unsupported","agent":"service","skill":null,"text":"这个我帮不上忙。您可以问我：工资条、扣款明细、发薪日、排班、出勤与工时、考勤异常、打卡失败排查、合同状态。","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"period":null,"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":1,"snapshot":null,"agent":null,"bounces":0,"page":""}}','{"intent":{"turn_type":"request","skill":null,"domain":null,"confidence":0.9999574200463182,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"附近哪里可以停电动车呀"},"picked":null,"draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["附近哪里可以停电动车呀"]},"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"service","reason":"duty","detail":"","chain":[]},"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:01:13.214426');
INSERT INTO "turns" VALUES('06641b6db375ae7af96bf8845deaac2c','06641b6db375cd8dc8ec1acd86bacc59',0,'gig','worker','1',NULL,'我上个月工资多少','{}','answered','payslip','c946ff33a23a2bb0','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":["0d39263a","0f5f5bee","1b39b43d","28e8112a","3f32f048","3fc85de6","52170c41","5503f8af","558b1f08","5a5e526e","5e390669","6afab0e8","796abbea","8b969de5","8ece1d6e","b02fe36f","c3a441d8","deeca88f","ede27ff7"]}','{"conversation":"06641b6db375cd8dc8ec1acd86bacc59","turn":"06641b6db375ae7af96bf8845deaac2c","outcome":"answered","agent":"pay","skill":"payslip","text":"您2026年2月的工资实发 4,070.00 元。\n· 基本工资 3,600.00 元（144 小时），提成 350.00 元，奖金 200.00 元，扣款 80.00 元；已于2026年3月10日发放","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":"payslip","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["我上个月工资多少"]},"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"ranked":{},"filed":null,"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"},"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"last_snapshots":[],"agent":"pay","skill":"payslip","bounces":0,"page":"","exchange":[5194162,1575224975]}}','{"intent":{"turn_type":"request","skill":"payslip","domain":"money","confidence":0.9999185073403345,"candidates":{},"likeliest":[],"mentions":[],"references":["me"],"ordinal":null,"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"我上个月工资多少"},"picked":null,"draft":{"skill":"payslip","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["我上个月工资多少"]},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"pay","reason":"classifier","detail":"","chain":[]},"handover":null,"delegate":null,"calls":[{"skill":"payslip","tool":"payslip","ids":[],"hidden":[],"masked":[]}],"parts":[]}','2026-03-20 07:02:00.000000');
INSERT INTO "turns" VALUES('06641b6db4ef8d4f3219e3e373e12300','06641b6db375cd8dc8ec1acd86bacc59',1,'gig','worker','1',NULL,'打4分','{}','answered',NULL,'c946ff33a23a2bb0','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"06641b6db375cd8dc8ec1acd86bacc59","turn":"06641b6db4ef8d4f3219e3e373e12300","outcome":"answered","agent":"pay","skill":null,"text":"已记下您给的 4 分，谢谢。","explanation":null,"options":[],"chart":null,"action":null,"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":{"skill":"payslip","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"}]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["我上个月工资多少"]},"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"ranked":{},"filed":null,"period":{"start":"2026-02-01T00:00:00","end":"2026-03-01T00:00:00"},"matters":{"actions":[],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"last_snapshots":[],"agent":"pay","skill":"payslip","bounces":0,"page":"","exchange":[1977884008,254639365]}}','{"intent":{"turn_type":"thanks","skill":null,"domain":null,"confidence":1.0,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":""},"picked":null,"draft":null,"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":null,"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:02:00.000000');
INSERT INTO "turns" VALUES('06641b6db5ba9f01a91287744653943d','06641b6db375cd8dc8ec1acd86bacc59',2,'gig','worker','1',NULL,'我4月10号请一天假，因为要搬家','{}','confirm','leave_request','c946ff33a23a2bb0','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":["1b39b43d","28e8112a","52170c41","5503f8af","5e390669","6afab0e8","796abbea","8b969de5","b02fe36f"]}','{"conversation":"06641b6db375cd8dc8ec1acd86bacc59","turn":"06641b6db5ba9f01a91287744653943d","outcome":"confirm","agent":"assistant","skill":"leave_request","text":"请确认：林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:17 前有效。","explanation":null,"options":[{"id":"confirm-06641b6db79a76cdc9010d5ec9a9da98","label":"确认"},{"id":"cancel-06641b6db79a76cdc9010d5ec9a9da98","label":"取消"}],"chart":null,"action":{"id":"06641b6db79a76cdc9010d5ec9a9da98","state":"proposed","receipt":null,"owner":"林晓雨","due_at":"2026-03-20T15:17:00+08:00","contract":"leave_request","version":1,"title":"请假","summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家","text":"请确认：林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家。\n确认后还要经过店长审批才会办理；办理后 7 天内可以撤销。\n回复「确认」或「取消」，3月20日 15:17 前有效。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"pending","receipt":null,"person":null},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["confirm","cancel"],"code":null},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":{"previous":"pay","agent":"assistant","summary":"刚才问的是工资条（2026年2月）。"}}','{"topic":{"skill":"leave_request","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["要搬家"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":"06641b6db79a76cdc9010d5ec9a9da98","words":["我4月10号请一天假,因为要搬家"]},"waiting":false,"asked":null,"offers":[{"label":"确认","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":[]},"id":"confirm-06641b6db79a76cdc9010d5ec9a9da98","command":{"verb":"confirm","about":"","note":"","weak":false,"aside":false,"targets":["06641b6db79a76cdc9010d5ec9a9da98"],"matter":null,"parts":[]}},{"label":"取消","draft":{"skill":null,"subjects":[],"references":[],"slots":{},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":[]},"id":"cancel-06641b6db79a76cdc9010d5ec9a9da98","command":{"verb":"cancel","about":"","note":"","weak":false,"aside":false,"targets":["06641b6db79a76cdc9010d5ec9a9da98"],"matter":null,"parts":[]}}],"recent":{},"listed":[],"ranked":{},"filed":null,"period":null,"matters":{"actions":["06641b6db79a76cdc9010d5ec9a9da98"],"handoff":null,"listed":[],"confirming":true,"misses":0,"snapshot":null,"last_snapshots":[],"agent":"assistant","skill":"leave_request","bounces":0,"page":"","exchange":[618364377,4108015683]}}','{"intent":{"turn_type":"request","skill":"leave_request","domain":"work","confidence":0.9999358514671409,"candidates":{},"likeliest":[],"mentions":[],"references":["me"],"ordinal":null,"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["要搬家"]},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":"我4月10号请一天假,因为要搬家"},"picked":null,"draft":{"skill":"leave_request","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["要搬家"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":null,"words":["我4月10号请一天假,因为要搬家"]},"checks":[{"name":"domain","passed":true,"reason":null,"phrase":null},{"name":"capability","passed":true,"reason":null,"phrase":null},{"name":"entity_type","passed":true,"reason":null,"phrase":null},{"name":"scope","passed":true,"reason":null,"phrase":null},{"name":"enabled","passed":true,"reason":null,"phrase":null},{"name":"tools","passed":true,"reason":null,"phrase":null},{"name":"risk","passed":true,"reason":null,"phrase":null}],"breach":null,"advice":null,"moves":[],"dropped":[],"route":{"agent":"assistant","reason":"classifier","detail":"","chain":[]},"handover":{"previous":"pay","agent":"assistant","summary":"刚才问的是工资条（2026年2月）。"},"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:02:00.000000');
INSERT INTO "turns" VALUES('06641b6db82e5f1b782394b970053601','06641b6db375cd8dc8ec1acd86bacc59',3,'gig','worker','1',NULL,'确认','{}','submitted','leave_request','c946ff33a23a2bb0','{"role":"worker","scope":{"enterprise":["1"],"worker":["1"]},"grants":[]}','{"conversation":"06641b6db375cd8dc8ec1acd86bacc59","turn":"06641b6db82e5f1b782394b970053601","outcome":"submitted","agent":"assistant","skill":"leave_request","text":"「林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:02。有结果会在这里告诉您。","explanation":null,"options":[],"chart":null,"action":{"id":"06641b6db79a76cdc9010d5ec9a9da98","state":"awaiting_approval","receipt":null,"owner":"周明远","due_at":"2026-03-21T15:02:00+08:00","contract":"leave_request","version":1,"title":"请假","summary":"林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家","text":"「林晓雨请假 1 天（按整天计），2026年4月10日，原因：要搬家」\n尚未生效，正在等店长审批，由周明远处理，期限是 3月21日 15:02。","steps":[{"name":"manager","kind":"approve","label":"店长审批","state":"waiting","receipt":null,"person":null},{"name":"register","kind":"write","label":"登记请假","state":"pending","receipt":null,"person":null}],"undoes":null,"can":["cancel"],"code":null},"usage":{"model_calls":0,"tokens":0,"yuan":0.0},"notices":[],"code":null,"handover":null}','{"topic":null,"waiting":false,"asked":null,"offers":[],"recent":{},"listed":[],"ranked":{},"filed":{"skill":"leave_request","subjects":[],"references":["me"],"slots":{"period":[{"start":"2026-04-10T00:00:00","end":"2026-04-11T00:00:00"}],"days":{"low":"1","high":"1","with_low":true,"with_high":true},"reason":["要搬家"]},"unheeded":[],"reveal":null,"inputs":{},"proposal":"06641b6db79a76cdc9010d5ec9a9da98","words":["我4月10号请一天假,因为要搬家"]},"period":null,"matters":{"actions":["06641b6db79a76cdc9010d5ec9a9da98"],"handoff":null,"listed":[],"confirming":false,"misses":0,"snapshot":null,"last_snapshots":[],"agent":"assistant","skill":"leave_request","bounces":0,"page":"","exchange":[482223367,1828960187]}}','{"intent":{"turn_type":"command","skill":null,"domain":null,"confidence":1.0,"candidates":{},"likeliest":[],"mentions":[],"references":[],"ordinal":null,"slots":{},"snapshots":[],"unheeded":[],"corrects":false,"continues":false,"step":0,"amendment":null,"words":""},"picked":null,"draft":null,"checks":[],"breach":null,"advice":null,"moves":[],"dropped":[],"route":null,"handover":null,"delegate":null,"calls":[],"parts":[]}','2026-03-20 07:02:00.000000');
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
INSERT INTO "usage" VALUES('066412ff053d2c2ed1fbdf3086ded8fe',0,0,61965);
INSERT INTO "usage" VALUES('066412ff06375c25dd57890a3c11afa3',0,0,64276);
INSERT INTO "usage" VALUES('066412ff07394a9e6ab3d282d0a8e654',0,0,92464);
INSERT INTO "usage" VALUES('066412ff08bb207cb5a91e2ba8145668',0,0,26671);
INSERT INTO "usage" VALUES('066412ff0949043a7780f368333a821b',0,0,10812);
INSERT INTO "usage" VALUES('066412ff099428183eae9cf45d42009a',1,3181,32219);
INSERT INTO "usage" VALUES('066415858fb92b88760243987b2709c4',0,0,29246);
INSERT INTO "usage" VALUES('06641585906feb29bf6f57cc31a8fa01',0,0,9191);
INSERT INTO "usage" VALUES('0664158590998b098a6627fca23287a4',0,0,3354);
INSERT INTO "usage" VALUES('0664158590ac2bace7d20e064bd92911',0,0,41547);
INSERT INTO "usage" VALUES('06641951771dc8086f72f540b8c0f1a7',0,0,171743);
INSERT INTO "usage" VALUES('066419517cdafb03ef2bfc1d9a710f20',0,0,25445);
INSERT INTO "usage" VALUES('066419517eaaf8a2dff230ab47ad0e86',0,0,18990);
INSERT INTO "usage" VALUES('066419517f0f2a617efc3da0b3b55650',0,0,41430);
INSERT INTO "usage" VALUES('066419517fc86e543535da6e93eb0b50',0,0,46774);
INSERT INTO "usage" VALUES('06641b6db375ae7af96bf8845deaac2c',0,0,81860);
INSERT INTO "usage" VALUES('06641b6db4ef8d4f3219e3e373e12300',0,0,42121);
INSERT INTO "usage" VALUES('06641b6db5ba9f01a91287744653943d',0,0,150292);
INSERT INTO "usage" VALUES('06641b6db82e5f1b782394b970053601',0,0,50587);
CREATE TRIGGER audit_no_delete BEFORE delete ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE INDEX audit_of_action ON audit (action) WHERE action IS NOT NULL;
CREATE INDEX actions_due ON actions (app, wake_at);
CREATE INDEX actions_of_asker ON actions (app, asker, id);
CREATE INDEX tasks_of_owner ON tasks (app, owner, open, id);
CREATE INDEX tasks_of_action ON tasks (action);
CREATE INDEX tasks_due ON tasks (app, wake_at);
CREATE INDEX outbox_of_conversation ON outbox (conversation, told);
CREATE INDEX outbox_of_subject ON outbox (app, subject, id);
CREATE INDEX switches_of_tenant ON switches (app, tenant);
CREATE INDEX model_calls_of_month ON model_calls (month, app, tenant);
CREATE INDEX identity_log_of_tenant ON identity_log (app, object, tenant, id);
CREATE INDEX diagnoses_of_subject ON diagnoses (app, subject, turn);
CREATE INDEX snapshots_to_purge ON snapshots (purge_at);
CREATE INDEX knowledge_uses_of_revision ON knowledge_uses (revision);
CREATE INDEX subscriptions_of_subject ON subscriptions (app, subject);
CREATE INDEX subscriptions_due ON subscriptions (app, wake_at);
CREATE INDEX triage_entries_of_action ON triage_entries (action);
CREATE INDEX triage_entries_due ON triage_entries (app, wake_at);
CREATE INDEX triage_batches_by_age ON triage_batches (created_at);
CREATE UNIQUE INDEX credentials_by_digest ON credentials (digest);
CREATE INDEX credentials_of_subject ON credentials (app, subject);
CREATE INDEX sessions_ending ON sessions (until);
CREATE INDEX conversations_of_subject ON conversations (app, subject, id);
CREATE UNIQUE INDEX audit_seals_once ON audit_seals (audit);
CREATE INDEX audit_seals_of_turn ON audit_seals (turn);
CREATE INDEX audit_seals_of_app ON audit_seals (app, at);
CREATE INDEX audit_seals_of_tenant ON audit_seals (app, tenant, at);
CREATE INDEX audit_seals_of_subject ON audit_seals (app, subject, at);
CREATE INDEX audit_seals_of_event ON audit_seals (app, event, at);
CREATE UNIQUE INDEX counted_turns_once ON counted_turns (id);
CREATE INDEX counted_turns_of_app ON counted_turns (app, at);
CREATE INDEX counted_turns_of_tenant ON counted_turns (app, tenant, at);
CREATE INDEX counted_turns_of_subject ON counted_turns (app, subject, at);
CREATE INDEX counted_turns_of_skill ON counted_turns (app, skill, at);
CREATE INDEX counted_actions_failed ON counted_actions (app, day) WHERE said_not_done OR without_receipt OR unauthorised;
CREATE TRIGGER audit_no_update BEFORE UPDATE OF id, at, app, tenant, event, turn, action ON audit WHEN 1 BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_no_subject BEFORE UPDATE OF subject ON audit WHEN NEW.subject <> '' OR NOT EXISTS (SELECT 1 FROM audit_seals WHERE audit = OLD.id AND subject_salt IS NULL) BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_no_detail BEFORE UPDATE OF detail ON audit WHEN NOT EXISTS (SELECT 1 FROM audit_seals WHERE audit = OLD.id AND detail_salt IS NULL) BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE INDEX channel_inbox_due ON channel_inbox (wake_at);
CREATE INDEX channel_inbox_of_sender ON channel_inbox (channel, sender, letter);
CREATE INDEX channel_letters_due ON channel_letters (wake_at);
CREATE INDEX channel_letters_of_chat ON channel_letters (channel, chat, tried_at);
CREATE INDEX channel_letters_in_state ON channel_letters (app, state, id);
CREATE INDEX channel_pushes_due ON channel_pushes (wake_at);
CREATE INDEX channel_bindings_of_subject ON channel_bindings (app, subject);
CREATE INDEX channel_attachments_of_subject ON channel_attachments (app, subject, at);
CREATE INDEX channel_attachments_of_matter ON channel_attachments (matter);
CREATE INDEX releases_of_tenant ON releases (app, tenant, serial);
CREATE INDEX channel_inbox_signed ON channel_inbox (channel, signed_at);
CREATE INDEX missed_questions_of_cluster ON missed_questions (app, tenant, cluster);
CREATE INDEX stored_models_by_name ON stored_models (app, name);
CREATE INDEX triage_entries_assessed ON triage_entries (app, tenant, assessed_at);
COMMIT;
