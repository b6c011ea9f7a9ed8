# Copy to assistant.profile.yml and keep what you need: every key is optional. See docs/jobs.md.
version: 1

persona:
  soul: You are calm and to the point, and you answer in the language you are spoken to in.
agents: Never switch anything in the bedroom after 22:00 unless asked by name.
tools: The porch light is on a timer, so it turns itself off.

defaults:
  notify: {channel: im, sceneId: "123456789"}  # your chat id, which /id shows
  notifyOnFailure: true

routines:  # each name is its job's id
  morningBrief:
    cron: "0 8 * * *"
    tz: Europe/Berlin
    prompt: List today's reminders, earliest first.
  heartbeat:  # with no prompt it reads HEARTBEAT.md
    enabled: true
    everyMs: 1800000
  doorOpened:
    event: {source: home, type: door_opened}
    prompt: Say in one sentence which door opened.

bindings:  # named agents: a job's `agent` picks one
  reader: {tools: [web_fetch, list_callbacks], prompt: Answer in a few lines.}

webHosts: [api.open-meteo.com]  # where the model may build addresses of its own; see docs/lookups.md

# mcpServers:
#   time:
#     command: uvx
#     args: [mcp-server-time]
#     tools: [convert_time]
#     readOnly: [convert_time]  # any other tool waits for an owner's approval

devices:  # what you call it: its Home Assistant entity
  porch light: light.porch
  front door: lock.front_door

home:
  requireMaster: true
  users: []
  confirmServices: []  # what needs approval besides locks and alarm panels
