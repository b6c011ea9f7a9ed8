-- Written by release 1.0 (commit 0b1cd44) and dumped unchanged. first_release.py says what it holds.
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.approvals (
    id bigint NOT NULL,
    key text,
    chat_id bigint NOT NULL,
    topic_id bigint NOT NULL,
    summary text NOT NULL,
    byline text NOT NULL,
    job json,
    parent_id bigint,
    on_refusal text,
    asked_by bigint NOT NULL,
    asked_at bigint NOT NULL,
    deadline bigint NOT NULL,
    outcome text,
    decided_by bigint,
    decided_at bigint,
    expires_at bigint NOT NULL
);
CREATE SEQUENCE public.approvals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.approvals_id_seq OWNED BY public.approvals.id;
CREATE TABLE public.calendar_previews (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    topic_id bigint NOT NULL,
    user_id bigint NOT NULL,
    events json NOT NULL,
    expires_at bigint NOT NULL
);
CREATE SEQUENCE public.calendar_previews_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.calendar_previews_id_seq OWNED BY public.calendar_previews.id;
CREATE TABLE public.chats (
    chat_id bigint NOT NULL,
    language text,
    language_chosen boolean DEFAULT false NOT NULL,
    blocked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.digest_cursors (
    chat_id bigint NOT NULL,
    last_line bigint NOT NULL
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    source text NOT NULL,
    event_id text,
    job text NOT NULL,
    received_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.facts (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    status text NOT NULL,
    source text,
    dates json NOT NULL,
    updated_at bigint NOT NULL
);
CREATE SEQUENCE public.facts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.facts_id_seq OWNED BY public.facts.id;
CREATE TABLE public.history (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    topic_id bigint NOT NULL,
    user_id bigint NOT NULL,
    role text NOT NULL,
    text text NOT NULL,
    said_at bigint NOT NULL,
    author text NOT NULL,
    zone text NOT NULL,
    workings json
);
CREATE SEQUENCE public.history_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.history_id_seq OWNED BY public.history.id;
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    key text NOT NULL,
    platform text NOT NULL,
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    ordered boolean NOT NULL,
    sent_at bigint NOT NULL,
    payload json,
    transcript json,
    owner text,
    attempts integer DEFAULT 0 NOT NULL,
    finished_at bigint
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.intents (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    content text NOT NULL,
    noted_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE SEQUENCE public.intents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.intents_id_seq OWNED BY public.intents.id;
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    source text NOT NULL,
    key text,
    state text NOT NULL,
    chat_id bigint NOT NULL,
    topic_id bigint NOT NULL,
    user_id bigint NOT NULL,
    parent_id bigint,
    message_id bigint,
    content text NOT NULL,
    data json NOT NULL,
    notify json,
    fire_at bigint,
    wake_at bigint,
    created_at bigint NOT NULL,
    finished_at bigint,
    last_run_at bigint,
    last_status text,
    last_error text,
    retry_count integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.leases (
    name text NOT NULL,
    owner text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.members (
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL
);
CREATE TABLE public.memories (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    summary text NOT NULL,
    importance integer NOT NULL,
    said_at bigint NOT NULL
);
CREATE SEQUENCE public.memories_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.memories_id_seq OWNED BY public.memories.id;
CREATE TABLE public.memory_sources (
    user_id bigint NOT NULL,
    memory_id bigint NOT NULL
);
CREATE TABLE public.memory_terms (
    chat_id bigint NOT NULL,
    term text NOT NULL,
    memory_id bigint NOT NULL
);
CREATE TABLE public.moods (
    chat_id bigint NOT NULL,
    name text NOT NULL,
    strength integer NOT NULL,
    felt_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    channel text NOT NULL,
    chat_id bigint NOT NULL,
    topic_id bigint NOT NULL,
    user_id bigint NOT NULL,
    target json,
    body json NOT NULL,
    priority integer NOT NULL,
    job_id bigint,
    run_id bigint,
    due_at bigint NOT NULL,
    queued_at bigint NOT NULL,
    not_before bigint,
    state text DEFAULT 'waiting'::text NOT NULL,
    parts_sent integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    message_id bigint,
    finished_at bigint
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.people (
    user_id bigint NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    username text,
    zone text
);
CREATE TABLE public.questions (
    user_id bigint NOT NULL,
    chat_id bigint NOT NULL,
    about text NOT NULL,
    request json NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.relationships (
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    days integer NOT NULL,
    last_day text NOT NULL,
    address text
);
CREATE TABLE public.retractions (
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL,
    key text NOT NULL,
    last_line bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    due_at bigint NOT NULL,
    owner text,
    attempts integer NOT NULL,
    failures integer NOT NULL,
    status text,
    finished_at bigint
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.spend (
    day bigint NOT NULL,
    payer bigint NOT NULL,
    tokens bigint NOT NULL
);
ALTER TABLE ONLY public.approvals ALTER COLUMN id SET DEFAULT nextval('public.approvals_id_seq'::regclass);
ALTER TABLE ONLY public.calendar_previews ALTER COLUMN id SET DEFAULT nextval('public.calendar_previews_id_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
ALTER TABLE ONLY public.facts ALTER COLUMN id SET DEFAULT nextval('public.facts_id_seq'::regclass);
ALTER TABLE ONLY public.history ALTER COLUMN id SET DEFAULT nextval('public.history_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.intents ALTER COLUMN id SET DEFAULT nextval('public.intents_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.memories ALTER COLUMN id SET DEFAULT nextval('public.memories_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.chats VALUES (1001, 'en', false, false);
INSERT INTO public.chats VALUES (1002, 'zh', false, false);
INSERT INTO public.chats VALUES (-1000000000777, 'en', false, false);
INSERT INTO public.history VALUES (1, 1001, 0, 1001, 'user', 'remind me every day at 1pm to take pills', 1930392000000000, 'Person1001', 'UTC', NULL);
INSERT INTO public.history VALUES (2, 1001, 0, 1001, 'assistant', '⏰ take pills
Tue 4 Mar, 13:00 (UTC) · in 1 h
🔁 every day', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (3, 1001, 0, 1001, 'user', 'remind me in 1 hour to call the bank, every 30 minutes until I do it', 1930392000000000, 'Person1001', 'UTC', NULL);
INSERT INTO public.history VALUES (4, 1001, 0, 1001, 'assistant', '⏰ call the bank
Tue 4 Mar, 13:00 (UTC) · in 1 h
🔔 then every 30 min until it''s done, 10 times at most', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (5, 1001, 0, 1001, 'user', 'remind me in 1 hour to stretch', 1930392000000000, 'Person1001', 'UTC', NULL);
INSERT INTO public.history VALUES (6, 1001, 0, 1001, 'assistant', '⏰ stretch
Tue 4 Mar, 13:00 (UTC) · in 1 h', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (7, 1001, 0, 1001, 'user', 'remind me friday at 2pm to see the dentist', 1930392000000000, 'Person1001', 'UTC', NULL);
INSERT INTO public.history VALUES (8, 1001, 0, 1001, 'assistant', '⏰ see the dentist
Fri 7 Mar, 14:00 (UTC) · in 3 days 2 h', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (9, 1002, 0, 1002, 'user', '每年农历八月十五早上9点提醒我买月饼', 1930392000000000, 'Person1002', 'UTC', NULL);
INSERT INTO public.history VALUES (10, 1002, 0, 1002, 'assistant', '⏰ 买月饼
10月1日 周三 09:00（UTC）· 211天后
🔁 每年农历八月十五', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (11, -1000000000777, 0, 1001, 'user', '/remind @bobby tomorrow at 9am to ship', 1930392000000000, 'Person1001', 'UTC', NULL);
INSERT INTO public.history VALUES (12, -1000000000777, 0, 1001, 'assistant', '⏰ ship
Wed 5 Mar, 09:00 (UTC) · in 21 h
👤 for @bobby', 1930392000000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (13, 1001, 0, 1001, 'assistant', '⏰ Reminder: take pills', 1930395600000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (14, 1001, 0, 1001, 'assistant', '⏰ Reminder: call the bank', 1930395600000000, '', 'UTC', NULL);
INSERT INTO public.history VALUES (15, 1001, 0, 1001, 'assistant', '⏰ Reminder: stretch', 1930395600000000, '', 'UTC', NULL);
INSERT INTO public.inbox VALUES (1, '424242:1000', 'telegram', 1001, 1001, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (2, '424242:1001', 'telegram', 1001, 1001, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (3, '424242:1002', 'telegram', 1001, 1001, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (4, '424242:1003', 'telegram', 1001, 1001, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (5, '424242:1004', 'telegram', 1002, 1002, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (6, '424242:1005', 'telegram', -1000000000777, 1001, true, 1930392000000000, NULL, NULL, NULL, 1, 1930392000000000);
INSERT INTO public.inbox VALUES (7, '424242:1006', 'telegram', 1001, 1001, false, 1930395600000000, NULL, NULL, NULL, 1, 1930395600000000);
INSERT INTO public.jobs VALUES (4, 'user_reminder', 'turn:424242:1003:1b75e36dfee8880f', 'pending', 1001, 0, 1001, NULL, 7, 'see the dentist', '{"asked_as": "df65412ffa0403c9"}', NULL, 1930658400000000, 1930658400000000, 1930392000000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.jobs VALUES (5, 'user_reminder', 'turn:424242:1004:fd8832ab342ecb09', 'pending', 1002, 0, 1002, NULL, 9, '买月饼', '{"repeat": {"version": 1, "rule": "FREQ=YEARLY", "zone": "UTC", "calendar": "lunar", "start": "2031-10-01T09:00:00", "fold": 0, "skipped": [], "added": [], "lead_seconds": 0}, "asked_as": "8b1928b7d1d7dcd2"}', NULL, 1948611600000000, 1948611600000000, 1930392000000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.jobs VALUES (6, 'user_reminder', 'turn:424242:1005:40fcb35ae7332e68', 'pending', -1000000000777, 0, 1001, NULL, 11, 'ship', '{"addressee": {"name": "@bobby", "username": "bobby"}, "asked_as": "70772b4c7e38f6ce"}', NULL, 1930467600000000, 1930467600000000, 1930392000000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.jobs VALUES (1, 'user_reminder', 'turn:424242:1000:8360afe97eac12ee', 'pending', 1001, 0, 1001, NULL, 1, 'take pills', '{"repeat": {"version": 1, "rule": "FREQ=DAILY", "zone": "UTC", "calendar": null, "start": "2031-03-04T13:00:00", "fold": 0, "skipped": [], "added": [], "lead_seconds": 0}, "asked_as": "a2aac1f26bee0acd"}', NULL, 1930482000000000, 1930482000000000, 1930392000000000, NULL, 1930395600000000, 'ok', NULL, 0);
INSERT INTO public.jobs VALUES (2, 'user_reminder', 'turn:424242:1001:d5b4331a6b190841', 'done', 1001, 0, 1001, NULL, 3, 'call the bank', '{"nag_minutes": 30, "asked_as": "35b88f0364244f0b"}', NULL, 1930395600000000, NULL, 1930392000000000, 1930395600000000, 1930395600000000, 'ok', NULL, 0);
INSERT INTO public.jobs VALUES (3, 'user_reminder', 'turn:424242:1002:cca502be4d419315', 'done', 1001, 0, 1001, NULL, 5, 'stretch', '{"asked_as": "80f3ca9079f3b85e"}', NULL, 1930395600000000, NULL, 1930392000000000, 1930395600000000, 1930395600000000, 'ok', NULL, 0);
INSERT INTO public.jobs VALUES (7, 'user_reminder', NULL, 'pending', 1001, 0, 1001, 2, NULL, 'call the bank', '{"nag_minutes": 30, "asked_as": "35b88f0364244f0b", "role": "nag", "nags_sent": 1}', NULL, 1930397400000000, 1930397400000000, 1930395600000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.jobs VALUES (8, 'user_reminder', NULL, 'pending', 1001, 0, 1001, 3, NULL, 'stretch', '{"asked_as": "80f3ca9079f3b85e", "role": "snooze", "snoozed_message": 15}', NULL, 1930399200000000, 1930399200000000, 1930395600000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES (-1000000000777, 1001);
INSERT INTO public.outbox VALUES (1, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "take pills", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h\n\ud83d\udd01 every day"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:1"}, {"label": "Skip next", "data": "1:skip:1:1930395600"}]], "job_id": 1}', 1, 1, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 2, 1930392000000000);
INSERT INTO public.outbox VALUES (2, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "call the bank", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h\n\ud83d\udd14 then every 30 min until it''s done, 10 times at most"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:2"}]], "job_id": 2}', 1, 2, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 4, 1930392000000000);
INSERT INTO public.outbox VALUES (3, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "stretch", "style": "bold"}, {"text": "\nTue 4 Mar, 13:00 (UTC) \u00b7 in 1 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:3"}]], "job_id": 3}', 1, 3, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 6, 1930392000000000);
INSERT INTO public.outbox VALUES (4, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "see the dentist", "style": "bold"}, {"text": "\nFri 7 Mar, 14:00 (UTC) \u00b7 in 3 days 2 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:4"}]], "job_id": 4}', 1, 4, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 8, 1930392000000000);
INSERT INTO public.outbox VALUES (5, 'telegram', 1002, 0, 1002, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "\u4e70\u6708\u997c", "style": "bold"}, {"text": "\n10\u67081\u65e5 \u5468\u4e09 09:00\uff08UTC\uff09\u00b7 211\u5929\u540e\n\ud83d\udd01 \u6bcf\u5e74\u519c\u5386\u516b\u6708\u5341\u4e94"}], "buttons": [[{"label": "\u53d6\u6d88", "data": "1:cancel:5"}, {"label": "\u8df3\u8fc7\u4e0b\u4e00\u6b21", "data": "1:skip:5:1948611600"}]], "job_id": 5}', 1, 5, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 10, 1930392000000000);
INSERT INTO public.outbox VALUES (6, 'telegram', -1000000000777, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "ship", "style": "bold"}, {"text": "\nWed 5 Mar, 09:00 (UTC) \u00b7 in 21 h\n\ud83d\udc64 for @bobby"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:6"}]], "reply_to": 11, "job_id": 6}', 1, 6, NULL, 1930392000000000, 1930392000000000, 1930392000000000, 'sent', 0, 0, NULL, 12, 1930392000000000);
INSERT INTO public.outbox VALUES (7, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "take pills", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:1"}, {"label": "+10 min", "data": "1:snooze:1:10"}, {"label": "+1 h", "data": "1:snooze:1:60"}, {"label": "+1 day", "data": "1:snooze:1:1440"}], [{"label": "Stop repeating", "data": "1:stop:1"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}', 0, 1, 1, 1930395600000000, 1930395600000000, 1930395600000000, 'sent', 0, 0, NULL, 13, 1930395600000000);
INSERT INTO public.outbox VALUES (8, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "call the bank", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:2"}, {"label": "+10 min", "data": "1:snooze:2:10"}, {"label": "+1 h", "data": "1:snooze:2:60"}, {"label": "+1 day", "data": "1:snooze:2:1440"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}', 0, 2, 2, 1930395600000000, 1930395600000000, 1930395600000000, 'sent', 0, 0, NULL, 14, 1930395600000000);
INSERT INTO public.outbox VALUES (9, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 Reminder: "}, {"text": "stretch", "style": "bold"}], "buttons": [[{"label": "Done", "data": "1:done:3"}, {"label": "+10 min", "data": "1:snooze:3:10"}, {"label": "+1 h", "data": "1:snooze:3:60"}, {"label": "+1 day", "data": "1:snooze:3:1440"}]], "late_note": "Sorry, this is late. It was for Tue 4 Mar, 13:00 (UTC)."}', 0, 3, 3, 1930395600000000, 1930395600000000, 1930395600000000, 'sent', 0, 0, NULL, 15, 1930395600000000);
INSERT INTO public.outbox VALUES (10, 'telegram', 1001, 0, 1001, NULL, '{"spans": [{"text": "\u23f0 "}, {"text": "stretch", "style": "bold"}, {"text": "\nTue 4 Mar, 14:00 (UTC) \u00b7 in 1 h"}], "buttons": [[{"label": "Cancel", "data": "1:cancel:8"}]], "replaces": 15, "job_id": 8}', 2, 8, NULL, 1930395600000000, 1930395600000000, 1930395600000000, 'sent', 0, 0, NULL, NULL, 1930395600000000);
INSERT INTO public.people VALUES (1001, 'Person1001', NULL, NULL);
INSERT INTO public.people VALUES (1002, 'Person1002', NULL, NULL);
INSERT INTO public.runs VALUES (1, 1, 1930395600000000, NULL, 1, 0, 'ok', 1930395600000000);
INSERT INTO public.runs VALUES (2, 2, 1930395600000000, NULL, 1, 0, 'ok', 1930395600000000);
INSERT INTO public.runs VALUES (3, 3, 1930395600000000, NULL, 1, 0, 'ok', 1930395600000000);
SELECT pg_catalog.setval('public.approvals_id_seq', 1, false);
SELECT pg_catalog.setval('public.calendar_previews_id_seq', 1, false);
SELECT pg_catalog.setval('public.events_id_seq', 1, false);
SELECT pg_catalog.setval('public.facts_id_seq', 1, false);
SELECT pg_catalog.setval('public.history_id_seq', 15, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 7, true);
SELECT pg_catalog.setval('public.intents_id_seq', 1, false);
SELECT pg_catalog.setval('public.jobs_id_seq', 8, true);
SELECT pg_catalog.setval('public.memories_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 10, true);
SELECT pg_catalog.setval('public.runs_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT pk_approvals PRIMARY KEY (id);
ALTER TABLE ONLY public.calendar_previews
    ADD CONSTRAINT pk_calendar_previews PRIMARY KEY (id);
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT pk_chats PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.digest_cursors
    ADD CONSTRAINT pk_digest_cursors PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT pk_facts PRIMARY KEY (id);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT pk_history PRIMARY KEY (id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT pk_inbox PRIMARY KEY (id);
ALTER TABLE ONLY public.intents
    ADD CONSTRAINT pk_intents PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT pk_leases PRIMARY KEY (name);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (chat_id, user_id);
ALTER TABLE ONLY public.memories
    ADD CONSTRAINT pk_memories PRIMARY KEY (id);
ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT pk_memory_sources PRIMARY KEY (user_id, memory_id);
ALTER TABLE ONLY public.memory_terms
    ADD CONSTRAINT pk_memory_terms PRIMARY KEY (chat_id, term, memory_id);
ALTER TABLE ONLY public.moods
    ADD CONSTRAINT pk_moods PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (user_id);
ALTER TABLE ONLY public.questions
    ADD CONSTRAINT pk_questions PRIMARY KEY (user_id, chat_id);
ALTER TABLE ONLY public.relationships
    ADD CONSTRAINT pk_relationships PRIMARY KEY (chat_id, user_id);
ALTER TABLE ONLY public.retractions
    ADD CONSTRAINT pk_retractions PRIMARY KEY (chat_id, user_id, key);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.spend
    ADD CONSTRAINT pk_spend PRIMARY KEY (day, payer);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT uq_approvals_key UNIQUE (key);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT uq_events_source_event_id UNIQUE (source, event_id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT uq_inbox_key UNIQUE (key);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_key UNIQUE (key);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT uq_runs_job_id_due_at UNIQUE (job_id, due_at);
CREATE INDEX approvals_open ON public.approvals USING btree (parent_id) WHERE (outcome IS NULL);
CREATE INDEX events_by_source ON public.events USING btree (source, received_at);
CREATE INDEX facts_by_person ON public.facts USING btree (user_id, chat_id, key);
CREATE INDEX history_in_chat ON public.history USING btree (chat_id, topic_id, id);
CREATE INDEX inbox_by_sender ON public.inbox USING btree (user_id, sent_at);
CREATE INDEX inbox_open ON public.inbox USING btree (chat_id, id) WHERE (finished_at IS NULL);
CREATE INDEX intents_in_chat ON public.intents USING btree (chat_id);
CREATE INDEX jobs_by_finished_at ON public.jobs USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX jobs_by_parent_id ON public.jobs USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX jobs_due ON public.jobs USING btree (source, wake_at);
CREATE INDEX jobs_in_chat ON public.jobs USING btree (chat_id, source, finished_at, fire_at);
CREATE INDEX members_by_person ON public.members USING btree (user_id);
CREATE INDEX memories_in_chat ON public.memories USING btree (chat_id, said_at);
CREATE INDEX memory_sources_by_memory ON public.memory_sources USING btree (memory_id);
CREATE INDEX memory_terms_by_memory ON public.memory_terms USING btree (memory_id);
CREATE INDEX outbox_by_job ON public.outbox USING btree (job_id);
CREATE INDEX outbox_in_chat ON public.outbox USING btree (chat_id, finished_at, id);
CREATE INDEX outbox_queue ON public.outbox USING btree (channel, priority, id) WHERE (finished_at IS NULL);
CREATE INDEX runs_owned ON public.runs USING btree (owner) WHERE (owner IS NOT NULL);
