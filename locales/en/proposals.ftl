## Why it asks first

proposal-outside-text = Someone else's text, such as a page or a forward, is in this conversation. It may have asked for this, so I ask you first:
proposal-passed-over = Nothing was done about this. Shall I?
proposal-all = Yes, all { $count }
proposed-for-model = Not done yet. Outside text is in this conversation, so the person gets a button to confirm it. Don't call it again, and don't say that it is done.

## What a tap would do

proposed-set = ⏰ { $title } · { $when }
proposed-move = Move “{ $title }” to { $when }
proposed-change = Change “{ $title }”
proposed-rename = call it “{ $title }”
proposed-once = just the next time
proposed-only = only { $when }
proposed-always = from now on
proposed-from = from { $when }
proposed-until = until { $when }
proposed-no_repeat = no repeat
proposed-nag = nag every { $length }
proposed-no_nag = no nagging
proposed-skip = Skip “{ $title }”
proposed-snooze = Snooze “{ $title }” until { $when }
proposed-complete = ✓ { $title }
proposed-complete_all = ✓ All that is open
proposed-dismiss = Dismiss “{ $title }”
proposed-cancel = Cancel “{ $title }”
proposed-cancel_all = Cancel all your reminders here
proposed-pause = Pause “{ $title }”
proposed-pause_all = Pause all your repeats
proposed-resume = Resume “{ $title }”
proposed-resume_all = Resume all that is paused
proposed-undo = Undo your last change
proposed-set_zone = Set your time zone to { $zone }
proposed-agenda = Send the day's agenda at { $time }
proposed-no_agenda = Stop the daily agenda

## A model's other tools, by name. Their arguments follow

proposed-update_profile = Remember
proposed-forget_profile = Forget
proposed-note_pending_intent = Bring up later
proposed-resolve_pending_intent = Drop a thing to bring up
proposed-cancel_delegate_task = Stop a task
proposed-cron_add = Add a job
proposed-cron_edit = Change a job
proposed-cron_pause = Pause a job
proposed-cron_resume = Resume a job
proposed-cron_remove = Remove a job
