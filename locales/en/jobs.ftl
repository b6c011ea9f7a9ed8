## Why a job is refused

job-bad-id = A job's id is 1 to 100 characters on one line.
job-bad-cron = "{ $text }" isn't a cron expression ({ $cause }). For 08:00 on Mondays, write "0 8 * * 1".
job-no-zone = This schedule needs a time zone. Give the job one, or set DEFAULT_TIMEZONE.
job-no-target = The job has no notify target. Give it one (im, ha, log or silent), or set defaults.notify in the Profile.
job-no-chat = The im target needs a chat id: sceneId in a file or event, --chat on the command line.
job-bad-chat = "{ $text }" is no chat id. Send /id in the chat to see its number.
job-bad-topic = topicId must be the topic's number.
job-bad-service = The ha target needs a notify service, such as notify.mobile_app_phone.
job-no-home = The ha target needs HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.
job-foreign-platform = Its target is a chat on { $platform }, and duebot speaks only Telegram.
job-bad-interval = A length of time must be between one second and ten years.
job-one-trigger = Give exactly one of cron, every_seconds and at.
job-no-handler = No installed package registers a handler called { $name }. Installed: { $known }.
job-no-agent = The Profile's bindings have no agent called “{ $name }”. They have: { $known }.
job-id-taken = Another job has the id “{ $id }”. Choose another id, or remove that job first.
job-unknown = No job has the id “{ $id }”.
job-is-routine = { $id } is a routine, and would be back at the next start. Take it out of the Profile, or pause it.
job-time-passed = The time for { $id } has passed. You can still run it by hand.
job-ran-already = It was a one-off, and has already run.
job-backlog = This job already has { $most } runs waiting.

## Why an event is refused

event-source-not-allowed = The source “{ $source }” is not in EVENTS_ALLOWED_SOURCES.
event-too-many = This source is over its limit of { $most } a minute.
event-job-paused = The job “{ $id }” is paused.
event-nothing-to-run = The event has no action and no jobId, and no job listens for its source and type.

## How a run ended

job-owner-gone = The person who made it is no longer an owner.
job-no-answer = The model's answer was empty.
job-run-dropped = The job was paused or removed.
job-check-failed = Not everything could be checked ({ $tools }): { $error }
job-handler-stuck = The handler { $name } is still busy with an earlier call.
job-handler-no-text = The handler { $name } must return text, not { $kind }.
job-skipped = ⏭ I skipped “{ $title }”. It was due { $due }, and { $late } later is too late to run it.
job-failed =
    ⚠️ The job “{ $title }” failed: { $error }
    See /jobs for its state.
job-failed-event = ⚠️ “{ $title }”, which an event set off, failed: { $error }
job-tool-failed = ⚠️ A step failed ({ $tools }): { $error }

## Cards and /jobs

menu-jobs = Scheduled jobs
job-added = 🗓 Job scheduled
job-once = Once, { $time }
job-every = Every { $length }
job-on-cron = { $schedule } ({ $zone })
job-on-event = On the event { $event }
job-from-event = Once, for the event { $event }
job-elsewhere = A job from outside this chat
job-state-next = Next: { $time }
job-state-next-in-zone = Next: { $time } ({ $zone })
job-state-paused = ⏸ Paused
job-state-parked = ⏸ Waiting for its chat to let the bot back in
job-state-held = held, since its owner is no longer served
job-state-asking = 🔐 Waiting for an owner's approval
job-not-run-late = Skipped: it was too late to run.
job-not-run-blocked = Skipped: the bot can't write to its chat.
job-not-run-denied = Skipped: an owner denied it.
job-not-run-expired = Skipped: nobody approved it in time.
job-last-ok = ✓ Ran { $time }
job-last-error = ⚠️ Had a problem { $time }
job-last-dead = ✗ Failed { $time }
job-to-ha = Results go to Home Assistant
job-to-log = Results go to the log
job-to-silent = Results aren't sent
job-did-pause = Job { $id } is paused.
job-did-resume = Job { $id } is on.
job-did-run = Job { $id } is queued to run.
job-did-remove = Job { $id } is removed.
jobs-title = 🗓 Jobs
jobs-empty = No jobs yet. Ask for one, like “every weekday at 8, sum up my day”.
jobs-footer = To remove one: /jobs remove ID
jobs-usage = Send /jobs for the list, or /jobs and a job's id for its last runs. To change a job, add pause, resume, run or remove and its id, like /jobs pause brief.
jobs-button-run = Run { $n }
jobs-button-pause = Pause { $n }
jobs-button-resume = Resume { $n }
jobs-button-history = History { $n }
jobs-last-runs = Last runs
jobs-empty-no-model = No jobs yet. To watch a page, run this where I am installed: duebot cron add --watch URL --every 3600 --chat CHAT_ID
job-edited = 🗓 Job changed
job-watches = Watches { $url }
job-agent = Agent: { $name }
job-last-quiet = ✓ Ran { $time }, nothing to report
job-page-changed = 👀 The page has changed:

## Editing, and watches

job-no-prompt = A job needs a prompt, a page to watch or a handler.
job-handler-alone = A handler takes no agent and watches no page.
job-watch-once = A watch compares each look with the one before, so it needs a schedule that repeats.
job-edit-routine = { $id } is a routine. Change it in the Profile, and restart.
job-is-event = { $id } was an event's single run. It can't be changed or run again.

## A cron schedule in words. A day of 0, or an nth of 0, is the last.

cron-as-written = Cron { $expression }
cron-days-at = { $days } at { $times }
cron-days-repeating = { $days }, { $times }
cron-within = { $every } from { $first } to { $last }
cron-every-day = every day
cron-list = { $others } and { $last }
# $kind: dates if all of $days are numbered, else other.
cron-monthly = { $days } of the month
cron-in-months = { $days } in { $months }
cron-date = { $day ->
    [0] the last day
    [1] the 1st
    [2] the 2nd
    [3] the 3rd
    [21] the 21st
    [22] the 22nd
    [23] the 23rd
    [31] the 31st
   *[other] the { $day }th
}
# $weekday, mon to sun, is for the gender of $day.
cron-nth = the { $nth ->
    [0] last
    [1] first
    [2] second
    [3] third
    [4] fourth
   *[5] fifth
} { $day }
