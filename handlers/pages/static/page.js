// Swaps screens in place, shows a form's next dates as it is filled in, and signs a Mini App in. A browser needs none
// of this. A Mini App may be in a frame with no cookies or storage, so its session is kept in the history.
const html = document.documentElement;
const launch = new URLSearchParams(location.hash.slice(1));
const state = history.state ?? {};
let latest = 0;
let pressed; // the button whose form is on its way

function tellTelegram(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "https://web.telegram.org");
}

function hearTelegram(type, data) {
  if (type === "theme_changed") paint((state.theme = data.theme_params));
  if (type === "back_button_pressed") history.back();
}

function paint(theme = {}) {
  if (!/^#[0-9a-f]{6}$/i.test(theme.bg_color)) return;
  const isDark = theme.bg_color.match(/\w\w/g).reduce((sum, part) => sum + parseInt(part, 16), 0) < 384;
  html.dataset.scheme = isDark ? "dark" : "light";
  const colours = {
    card: theme.section_bg_color ?? (theme.secondary_bg_color ? theme.bg_color : "color-mix(in srgb, var(--text) 6%, var(--ground))"),
    ground: theme.secondary_bg_color ?? theme.bg_color,
    text: theme.text_color,
    accent: theme.button_color,
    "on-accent": theme.button_text_color,
  };
  for (const [name, colour] of Object.entries(colours)) html.style.setProperty(`--${name}`, colour ?? "");
  tellTelegram("web_app_set_header_color", { color_key: "secondary_bg_color" });
}

// Resolves to nothing if the request failed, or a later one has taken its place.
async function load(address, body) {
  const own = ++latest;
  const headers = state.session === undefined ? {} : { "X-Session": state.session };
  const answer = await fetch(address, { method: body ? "POST" : "GET", body, headers }).catch(() => null);
  const page = answer && new DOMParser().parseFromString(await answer.text(), "text/html");
  // A form that is turned away stays on the screen, with what was typed.
  const refusal = body && !answer?.redirected && document.querySelector("nav") && page?.querySelector(".outside p");
  const trouble = document.getElementById("trouble");
  trouble.hidden = Boolean(page?.documentElement.dataset.root && !refusal);
  trouble.textContent = refusal?.textContent ?? trouble.dataset.offline;
  if (trouble.hidden && own === latest) return { page, address: answer.url };
}

async function go(address, { body, stay } = {}) {
  html.ariaBusy = "true";
  const loaded = await load(address, body).finally(() => (html.ariaBusy = null));
  if (!loaded) return;
  const controls = () => [...document.querySelectorAll("main :is(a, button, input, summary)")];
  const [focusedId, focusedAt] = [document.activeElement.id, controls().indexOf(document.activeElement)];
  stay ??= Boolean(body) && new URL(loaded.address).pathname === location.pathname;
  state.depth = (history.state?.depth ?? 0) + !stay;
  history[stay ? "replaceState" : "pushState"](state, "", loaded.address);
  [document.title, html.lang] = [loaded.page.title, loaded.page.documentElement.lang];
  document.body.replaceWith(loaded.page.body);
  for (const each of document.querySelectorAll("noscript")) each.remove();
  if (!stay) scrollTo(0, 0);
  document.querySelector("main > .alert")?.scrollIntoView({ block: "center" });
  const focused = stay ? (document.getElementById(focusedId) ?? controls()[focusedAt]) : document.querySelector("h1");
  focused?.focus({ preventScroll: true });
  if (state.session) tellTelegram("web_app_setup_back_button", { is_visible: state.depth > 0 });
}

async function signIn(init) {
  const answer = await fetch(`${html.dataset.root}/in`, { method: "POST", body: new URLSearchParams({ init }) });
  state.session = answer.ok ? await answer.text() : "";
}

async function start() {
  if (launch.has("tgWebAppThemeParams")) state.theme = JSON.parse(launch.get("tgWebAppThemeParams"));
  paint(state.theme);
  if (!launch.has("tgWebAppData") && state.session === undefined) return;
  html.classList.add("signing-in");
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (launch.has("tgWebAppData")) await signIn(launch.get("tgWebAppData"));
  await go(location.pathname + location.search, { stay: true });
  tellTelegram("web_app_ready");
  tellTelegram("web_app_expand");
}

addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".chats[open], .rows details[open]")) menu.open = menu.contains(event.target);
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href, { stay: "stay" in link.dataset });
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const fields = new URLSearchParams(new FormData(form, submitter));
  const address = submitter?.getAttribute("formaction") ?? form.action;
  event.preventDefault();
  if (submitter === pressed) return;
  pressed = submitter;
  const going = form.method === "post" ? go(address, { body: fields }) : go(`${address}?${fields}`);
  going.finally(() => (pressed = undefined));
});

addEventListener("change", async ({ target }) => {
  const list = target.closest("[data-grows]");
  if (list?.lastElementChild.contains(target)) {
    const blank = list.appendChild(list.lastElementChild.cloneNode(true));
    for (const each of [blank, ...blank.querySelectorAll("input, select")]) each.value = "";
  }
  if (!("previews" in (target.form?.dataset ?? {})) || html.ariaBusy) return;
  const preview = (await load(location.href, new URLSearchParams(new FormData(target.form))))?.page.getElementById("preview");
  preview?.querySelector("noscript").remove();
  if (preview) document.getElementById("preview").replaceChildren(...preview.children);
});

addEventListener("popstate", () => go(location.href, { stay: true }));
addEventListener("message", ({ origin, data }) => {
  if (origin === "https://web.telegram.org") hearTelegram(JSON.parse(data).eventType, JSON.parse(data).eventData);
});
window.Telegram = { WebView: { receiveEvent: hearTelegram } };
start().finally(() => html.classList.remove("signing-in"));
