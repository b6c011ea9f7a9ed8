-- Written by release 1.0 (commit 0b1cd44) and dumped unchanged. first_release.py says what it holds.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE approvals (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT, 
	chat_id BIGINT NOT NULL, 
	topic_id BIGINT NOT NULL, 
	summary TEXT NOT NULL, 
	byline TEXT NOT NULL, 
	job JSON, 
	parent_id BIGINT, 
	on_refusal TEXT, 
	asked_by BIGINT NOT NULL, 
	asked_at BIGINT NOT NULL, 
	deadline BIGINT NOT NULL, 
	outcome TEXT, 
	decided_by BIGINT, 
	decided_at BIGINT, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT uq_approvals_key UNIQUE ("key")
);
CREATE TABLE calendar_previews (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	events JSON NOT NULL, 
	expires_at BIGINT NOT NULL
);
CREATE TABLE chats (
	chat_id BIGINT NOT NULL, 
	language TEXT, 
	language_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	blocked BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (chat_id)
);
INSERT INTO "chats" VALUES(1001,'en',0,0);
INSERT INTO "chats" VALUES(1002,'zh',0,0);
INSERT INTO "chats" VALUES(-1000000000777,'en',0,0);
CREATE TABLE digest_cursors (
	chat_id BIGINT NOT NULL, 
	last_line BIGINT NOT NULL, 
	CONSTRAINT pk_digest_cursors PRIMARY KEY (chat_id)
);
CREATE TABLE events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	event_id TEXT, 
	job TEXT NOT NULL, 
	received_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT uq_events_source_event_id UNIQUE (source, event_id)
);
CREATE TABLE facts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	status TEXT NOT NULL, 
	source TEXT, 
	dates JSON NOT NULL, 
	updated_at BIGINT NOT NULL
);
CREATE TABLE history (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	text TEXT NOT NULL, 
	said_at BIGINT NOT NULL, 
	author TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	workings JSON
);
INSERT INTO "history" VALUES(1,1001,0,1001,'user','remind me every day at 1pm to take pills',1930392000000000,'Person1001','UTC',NULL);
INSERT INTO "history" VALUES(2,1001,0,1001,'assistant','⏰ take pills
Tue 4 Mar, 13:00 (UTC) · in 1 h
🔁 every day',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(3,1001,0,1001,'user','remind me in 1 hour to call the bank, every 30 minutes until I do it',1930392000000000,'Person1001','UTC',NULL);
INSERT INTO "history" VALUES(4,1001,0,1001,'assistant','⏰ call the bank
Tue 4 Mar, 13:00 (UTC) · in 1 h
🔔 then every 30 min until it''s done, 10 times at most',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(5,1001,0,1001,'user','remind me in 1 hour to stretch',1930392000000000,'Person1001','UTC',NULL);
INSERT INTO "history" VALUES(6,1001,0,1001,'assistant','⏰ stretch
Tue 4 Mar, 13:00 (UTC) · in 1 h',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(7,1001,0,1001,'user','remind me friday at 2pm to see the dentist',1930392000000000,'Person1001','UTC',NULL);
INSERT INTO "history" VALUES(8,1001,0,1001,'assistant','⏰ see the dentist
Fri 7 Mar, 14:00 (UTC) · in 3 days 2 h',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(9,1002,0,1002,'user','每年农历八月十五早上9点提醒我买月饼',1930392000000000,'Person1002','UTC',NULL);
INSERT INTO "history" VALUES(10,1002,0,1002,'assistant','⏰ 买月饼
10月1日 周三 09:00（UTC）· 211天后
🔁 每年农历八月十五',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(11,-1000000000777,0,1001,'user','/remind @bobby tomorrow at 9am to ship',1930392000000000,'Person1001','UTC',NULL);
INSERT INTO "history" VALUES(12,-1000000000777,0,1001,'assistant','⏰ ship
Wed 5 Mar, 09:00 (UTC) · in 21 h
👤 for @bobby',1930392000000000,'','UTC',NULL);
INSERT INTO "history" VALUES(13,1001,0,1001,'assistant','⏰ Reminder: take pills',1930395600000000,'','UTC',NULL);
INSERT INTO "history" VALUES(14,1001,0,1001,'assistant','⏰ Reminder: call the bank',1930395600000000,'','UTC',NULL);
INSERT INTO "history" VALUES(15,1001,0,1001,'assistant','⏰ Reminder: stretch',1930395600000000,'','UTC',NULL);
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	ordered BOOLEAN NOT NULL, 
	sent_at BIGINT NOT NULL, 
	payload JSON, 
	transcript JSON, 
	owner TEXT, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	finished_at BIGINT, 
	CONSTRAINT uq_inbox_key UNIQUE ("key")
);
INSERT INTO "inbox" VALUES(1,'424242:1000','telegram',1001,1001,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(2,'424242:1001','telegram',1001,1001,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(3,'424242:1002','telegram',1001,1001,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(4,'424242:1003','telegram',1001,1001,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(5,'424242:1004','telegram',1002,1002,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(6,'424242:1005','telegram',-1000000000777,1001,1,1930392000000000,NULL,NULL,NULL,1,1930392000000000);
INSERT INTO "inbox" VALUES(7,'424242:1006','telegram',1001,1001,0,1930395600000000,NULL,NULL,NULL,1,1930395600000000);
CREATE TABLE intents (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	content TEXT NOT NULL, 
	noted_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL
);
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	"key" TEXT, 
	state TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	topic_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	message_id BIGINT, 
	content TEXT NOT NULL, 
	data JSON NOT NULL, 
	notify JSON, 
	fire_at BIGINT, 
	wake_at BIGINT, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	last_run_at BIGINT, 
	last_status TEXT, 
	last_error TEXT, 
	retry_count INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT uq_jobs_key UNIQUE ("key")
);
INSERT INTO "jobs" VALUES(1,'user_reminder','turn:424242:1000:8360afe97eac12ee','pending',1001,0,1001,NULL,1,'take pills','{"repeat": {"version": 1, "rule": "FREQ=DAILY", "zone": "UTC", "calendar": null, "start": "2031-03-04T13:00:00", "fold": 0, "skipped": [], "added": [], "lead_seconds": 0}, "asked_as": "a2aac1f26bee0acd"}',NULL,1930482000000000,1930482000000000,1930392000000000,NULL,1930395600000000,'ok',NULL,0);
INSERT INTO "jobs" VALUES(2,'user_reminder','turn:424242:1001:d5b4331a6b190841','done',1001,0,1001,NULL,3,'call the bank','{"nag_minutes": 30, "asked_as": "35b88f0364244f0b"}',NULL,1930395600000000,NULL,1930392000000000,1930395600000000,1930395600000000,'ok',NULL,0);
INSERT INTO "jobs" VALUES(3,'user_reminder','turn:424242:1002:cca502be4d419315','done',1001,0,1001,NULL,5,'stretch','{"asked_as": "80f3ca9079f3b85e"}',NULL,1930395600000000,NULL,1930392000000000,1930395600000000,1930395600000000,'ok',NULL,0);
INSERT INTO "jobs" VALUES(4,'user_reminder','turn:424242:1003:1b75e36dfee8880f','pending',1001,0,1001,NULL,7,'see the dentist','{"asked_as": "df65412ffa0403c9"}',NULL,1930658400000000,1930658400000000,1930392000000000,NULL,NULL,NULL,NULL,0);
INSERT INTO "jobs" VALUES(5,'user_reminder','turn:424242:1004:fd8832ab342ecb09','pending',1002,0,1002,NULL,9,'买月饼','{"repeat": {"version": 1, "rule": "FREQ=YEARLY", "zone": "UTC", "calendar": "lunar", "start": "2031-10-01T09:00:00", "fold": 0, "skipped": [], "added": [], "lead_seconds": 0}, "asked_as": "8b1928b7d1d7dcd2"}',NULL,1948611600000000,1948611600000000,1930392000000000,NULL,NULL,NULL,NULL,0);
INSERT INTO "jobs" VALUES(6,'user_reminder','turn:424242:1005:40fcb35ae7332e68','pending',-1000000000777,0,1001,NULL,11,'ship','{"addressee": {"name": "@bobby", "username": "bobby"}, "asked_as": "70772b4c7e38f6ce"}',NULL,1930467600000000,1930467600000000,1930392000000000,NULL,NULL,NULL,NULL,0);
INSERT INTO "jobs" VALUES(7,'user_reminder',NULL,'pending',1001,0,1001,2,NULL,'call the bank','{"nag_minutes": 30, "asked_as": "35b88f0364244f0b", "role": "nag", "nags_sent": 1}',NULL,1930397400000000,1930397400000000,1930395600000000,NULL,NULL,NULL,NULL,0);
INSERT INTO "jobs" VALUES(8,'user_reminder',NULL,'pending',1001,0,1001,3,NULL,'stretch','{"asked_as": "80f3ca9079f3b85e", "role": "snooze", "snoozed_message": 15}',NULL,1930399200000000,1930399200000000,1930395600000000,NULL,NULL,NULL,NULL,0);
CREATE TABLE leases (
	name TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (name)
);
CREATE TABLE members (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "members" VALUES(-1000000000777,1001);
CREATE TABLE memories (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	summary TEXT NOT NULL, 
	importance INTEGER NOT NULL, 
	said_at BIGINT NOT NULL
);
CREATE TABLE memory_sources (
	user_id BIGINT NOT NULL, 
	memory_id BIGINT NOT NULL, 
	CONSTRAINT pk_memory_sources PRIMARY KEY (user_id, memory_id)
);
CREATE TABLE memory_terms (
	chat_id BIGINT NOT NULL, 
	term TEXT NOT NULL, 
	memory_id BIGINT NOT NULL, 
	CONSTRAINT pk_memory_terms PRIMARY KEY (chat_id, term, memory_id)
);
CREATE TABLE moods (
	chat_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	strength INTEGER NOT NULL, 
	felt_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_moods PRIMARY KEY (chat_id)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	channel TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	topic_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	target JSON, 
	body JSON NOT NULL, 
	priority INTEGER NOT NULL, 
	job_id BIGINT, 
	run_id BIGINT, 
	due_at BIGINT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	not_before BIGINT, 
	state TEXT DEFAULT 'waiting' NOT NULL, 
	parts_sent INTEGER DEFAULT '0' NOT NULL, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	error TEXT, 
	message_id BIGINT, 
	finished_at BIGINT
);
INSERT INTO "outbox" VALUES(1,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "take pills", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h\n\ud83d\udd01 every day"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:1"}, {"label": "Skip next", "data": "1:skip:1:1930395600"}]], "job_id": 1}',1,1,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,2,1930392000000000);
INSERT INTO "outbox" VALUES(2,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "call the bank", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h\n\ud83d\udd14 then every 30 min until it''s done, 10 times at most"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:2"}]], "job_id": 2}',1,2,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,4,1930392000000000);
INSERT INTO "outbox" VALUES(3,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "stretch", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:3"}]], "job_id": 3}',1,3,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,6,1930392000000000);
INSERT INTO "outbox" VALUES(4,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "see the dentist", "style": "bold"}, {"text": "\nFri 7 Mar, 14:00 (UTC) \u00b7 in 3 days 2 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:4"}]], "job_id": 4}',1,4,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,8,1930392000000000);
INSERT INTO "outbox" VALUES(5,'telegram',1002,0,1002,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "\u4e70\u6708\u997c", "style": "bold"}, {"text": "\n10\u67081\u65e5 \u5468\u4e09 09:00\uff08UTC\uff09\u00b7 211\u5929\u540e\n\ud83d\udd01 \u6bcf\u5e74\u519c\u5386\u516b\u6708\u5341\u4e94"}], "buttons": [[{"label": "\u53d6\u6d88", "data": "1:cancel:5"}, {"label": "\u8df3\u8fc7\u4e0b\u4e00\u6b21", "data": "1:skip:5:1948611600"}]], "job_id": 5}',1,5,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,10,1930392000000000);
INSERT INTO "outbox" VALUES(6,'telegram',-1000000000777,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "ship", "style": "bold"}, {"text": "\nWed 5 Mar, 09:00 (UTC) \u00b7 in 21 h\n\ud83d\udc64 for @bobby"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:6"}]], "reply_to": 11, "job_id": 6}',1,6,NULL,1930392000000000,1930392000000000,1930392000000000,'sent',0,0,NULL,12,1930392000000000);
INSERT INTO "outbox" VALUES(7,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "take pills", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:1"}, {"label": "+10 min", "data": "1:snooze:1:10"}, {"label": "+1 h", "data": "1:snooze:1:60"}, {"label": "+1 day", "data": "1:snooze:1:1440"}], [{"label": "Stop repeating", "data": "1:stop:1"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}',0,1,1,1930395600000000,1930395600000000,1930395600000000,'sent',0,0,NULL,13,1930395600000000);
INSERT INTO "outbox" VALUES(8,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "call the bank", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:2"}, {"label": "+10 min", "data": "1:snooze:2:10"}, {"label": "+1 h", "data": "1:snooze:2:60"}, {"label": "+1 day", "data": "1:snooze:2:1440"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}',0,2,2,1930395600000000,1930395600000000,1930395600000000,'sent',0,0,NULL,14,1930395600000000);
INSERT INTO "outbox" VALUES(9,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "stretch", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:3"}, {"label": "+10 min", "data": "1:snooze:3:10"}, {"label": "+1 h", "data": "1:snooze:3:60"}, {"label": "+1 day", "data": "1:snooze:3:1440"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}',0,3,3,1930395600000000,1930395600000000,1930395600000000,'sent',0,0,NULL,15,1930395600000000);
INSERT INTO "outbox" VALUES(10,'telegram',1001,0,1001,NULL,'{"spans": [{"text": "\u23f0 "}, {"text": "stretch", "style": "bold"}, {"text": "\nTue 4 Mar, 14:00 (UTC) \u00b7 in 1 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:8"}]], "replaces": 15, "job_id": 8}',2,8,NULL,1930395600000000,1930395600000000,1930395600000000,'sent',0,0,NULL,NULL,1930395600000000);
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	name TEXT DEFAULT '' NOT NULL, 
	username TEXT, 
	zone TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1001,'Person1001',NULL,NULL);
INSERT INTO "people" VALUES(1002,'Person1002',NULL,NULL);
CREATE TABLE questions (
	user_id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	about TEXT NOT NULL, 
	request JSON NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_questions PRIMARY KEY (user_id, chat_id)
);
CREATE TABLE relationships (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	days INTEGER NOT NULL, 
	last_day TEXT NOT NULL, 
	address TEXT, 
	CONSTRAINT pk_relationships PRIMARY KEY (chat_id, user_id)
);
CREATE TABLE retractions (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	last_line BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_retractions PRIMARY KEY (chat_id, user_id, "key")
);
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	job_id BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	owner TEXT, 
	attempts INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	status TEXT, 
	finished_at BIGINT, 
	CONSTRAINT uq_runs_job_id_due_at UNIQUE (job_id, due_at)
);
INSERT INTO "runs" VALUES(1,1,1930395600000000,NULL,1,0,'ok',1930395600000000);
INSERT INTO "runs" VALUES(2,2,1930395600000000,NULL,1,0,'ok',1930395600000000);
INSERT INTO "runs" VALUES(3,3,1930395600000000,NULL,1,0,'ok',1930395600000000);
CREATE TABLE spend (
	day BIGINT NOT NULL, 
	payer BIGINT NOT NULL, 
	tokens BIGINT NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (day, payer)
);
CREATE INDEX approvals_open ON approvals (parent_id) WHERE outcome IS NULL;
CREATE INDEX events_by_source ON events (source, received_at);
CREATE INDEX facts_by_person ON facts (user_id, chat_id, "key");
CREATE INDEX history_in_chat ON history (chat_id, topic_id, id);
CREATE INDEX inbox_by_sender ON inbox (user_id, sent_at);
CREATE INDEX inbox_open ON inbox (chat_id, id) WHERE finished_at IS NULL;
CREATE INDEX intents_in_chat ON intents (chat_id);
CREATE INDEX jobs_by_finished_at ON jobs (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX jobs_by_parent_id ON jobs (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX jobs_due ON jobs (source, wake_at);
CREATE INDEX jobs_in_chat ON jobs (chat_id, source, finished_at, fire_at);
CREATE INDEX members_by_person ON members (user_id);
CREATE INDEX memories_in_chat ON memories (chat_id, said_at);
CREATE INDEX memory_sources_by_memory ON memory_sources (memory_id);
CREATE INDEX memory_terms_by_memory ON memory_terms (memory_id);
CREATE INDEX outbox_by_job ON outbox (job_id);
CREATE INDEX outbox_in_chat ON outbox (chat_id, finished_at, id);
CREATE INDEX outbox_queue ON outbox (channel, priority, id) WHERE finished_at IS NULL;
CREATE INDEX runs_owned ON runs (owner) WHERE owner IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',7);
INSERT INTO "sqlite_sequence" VALUES('jobs',8);
INSERT INTO "sqlite_sequence" VALUES('history',15);
INSERT INTO "sqlite_sequence" VALUES('outbox',10);
INSERT INTO "sqlite_sequence" VALUES('runs',3);
COMMIT;
