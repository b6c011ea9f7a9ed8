approval-needed = 🔐 Approval needed
approval-terms =
    Nothing happens unless an owner approves within { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
approval-button-approve = Approve
approval-button-deny = Deny

approval-approved = ✅ Approved by { $name }
approval-denied = 🚫 Denied by { $name }, so it didn't run
approval-expired = ⌛ Not approved in time, so it didn't run
approval-withdrawn = 🚫 The request was cancelled, so it didn't run
approval-an-owner = an owner

approval-toast-approved = Approved.
approval-toast-denied = Denied.
approval-toast-expired = Too late: this request has expired.
approval-toast-withdrawn = This request was cancelled.
approval-toast-closed = This request is already closed.
approval-owners-only = Only the bot's owner can approve or deny this.
approval-no-owner = This needs an owner's approval, but the bot has no owner to ask. Set OWNER_IDS.

approval-already-answered = This request was made before and is closed ({ $outcome }). Nothing more was asked or done.
approval-asked-by-person = Asked by { $name }.
approval-asked-by-job = Asked by a background job or an event, not by a person.
approval-owner-asked = 🔐 That needs the owner's approval, so I've asked them. Nothing has happened yet.
approval-after-outside-text = ⚠️ Asked for after reading text from outside, which may have dictated it.

## After an approval

approved-call-not-run =
    ⚠️ { $call }
    This didn't run. { $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = I was offline after it was approved, and it is too late now. Ask again if you still want it.
approved-call-interrupted = I was interrupted, so the outcome is unknown. I won't try again: please check whether it ran.
