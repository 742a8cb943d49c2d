// The server keeps nothing, so the document stays here and goes along with each change.
const element = (id) => document.getElementById(id);
const settings = JSON.parse(element("settings").textContent);
const [start, tools, result, length] = ["start", "tools", "result", "length"].map(element);
const TYPING_PAUSE = 350;
const NOTICE_TIME = 2500;

let language = document.documentElement.lang;
let opened = null; // the document, its file's name, the lengths that were asked for, and the latest view of it
let working = false;
let outdated = false;
let openings = 0;
let noticeTimer, typingTimer;

const say = (key) => settings.languages[language].phrases[key];

class Problem extends Error {
  constructor(message, detail = "") {
    super(message);
    this.detail = detail;
  }
}

async function post(path, body) {
  if (body instanceof File) {
    const form = new FormData();
    form.append("file", within(body));
    body = form;
  } else {
    body = within(new Blob([JSON.stringify(body, wellFormed)], { type: "application/json" }));
  }
  const response = await fetch(path, { method: "POST", body, headers: { "Accept-Language": language } });
  const answer = await response.json();
  if (!response.ok) throw new Problem(answer.message, answer.detail);
  return answer;
}

// A browser shows no reply to an upload that was refused halfway, so the size is checked here too.
function within(blob) {
  if (blob.size > settings.max_bytes) throw new Problem(say("error_too_large"));
  return blob;
}

function wellFormed(key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

function notify(key, { passing = true } = {}) {
  clearTimeout(noticeTimer);
  element("status").textContent = key ? say(key) : "";
  element("status").dataset.about = key ?? "";
  if (key && passing) noticeTimer = setTimeout(notify, NOTICE_TIME);
}

function complain(message = "", detail = "") {
  const line = Object.assign(document.createElement("small"), { textContent: detail, lang: "en", dir: "ltr" });
  element("problem").replaceChildren(...(message ? [message, line] : []));
  if (message) element("problem").scrollIntoView({ block: "nearest" });
}

async function attempt(work, done = "ready") {
  complain();
  notify("working", { passing: false });
  result.ariaBusy = true;
  try {
    await work();
    notify(done);
  } catch (error) {
    notify();
    if (error instanceof Problem) complain(error.message, error.detail);
    else complain(say("error_unreachable"));
  }
  result.ariaBusy = false;
}

const mode = () => (element("chapters").checked ? "chapters" : "whole");

function choices() {
  return {
    document: opened.document,
    name: opened.name,
    sentences: opened.lengths[mode()],
    query: element("question").value.trim() || null,
    by_chapter: element("chapters").checked,
    script: element("script").value || null,
    page_language: language,
  };
}

function show(view) {
  opened.view = view;
  result.innerHTML = view.html;
  length.max = view.most_sentences;
  element("count").textContent = length.value = opened.lengths[mode()] ?? view.sentences;
  element("chapters-choice").hidden = !view.has_chapters;
  element("script-choice").hidden = !view.is_uyghur;
}

// One request at a time: changes that are made meanwhile wait, and only the last of them is shown.
async function refresh() {
  outdated = true;
  if (working || !opened) return;
  working = true;
  await attempt(async () => {
    while (outdated && opened) {
      outdated = false;
      const asked = opened;
      const view = await post("page/view", choices());
      if (!outdated && asked === opened) show(view);
    }
  });
  working = false;
}

function turnTo(screen) {
  start.hidden = screen !== "start";
  tools.hidden = element("outputs").hidden = screen === "start";
}

function open(read, name = null) {
  const opening = ++openings;
  return attempt(async () => {
    const { document: text, warnings = [] } = await read();
    const script = element("script").value;
    const view = await post("page/view", { document: text, name, script: script || null, page_language: language });
    if (opening !== openings) return;
    opened = { document: text, name, lengths: {} };
    tools.reset();
    element("script").value = script;
    show(view);
    turnTo("result");
    length.focus({ preventScroll: true });
    scrollTo(0, 0);
    if (warnings.length) complain(say("partly_read"), warnings.join(" "));
  });
}

const openFile = (file) => file && open(() => post("page/open", file), file.name);

function close() {
  opened = null;
  result.replaceChildren();
  complain();
  turnTo("start");
  element("text").focus();
  element("text").select();
}

function speak(chosen) {
  language = chosen;
  const { direction, script } = settings.languages[language];
  Object.assign(document.documentElement, { lang: language, dir: direction });
  document.title = say("name");
  history.replaceState(null, "", `?lang=${language}`);
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = say(node.dataset.hint);
  for (const button of element("languages").children) button.ariaPressed = button.lang === language;
  if (script) element("script").value = script;
  complain();
  refresh();
}

function save(content, type, suffix) {
  const name = (opened.name ?? "").replace(/\.\w+$/, "");
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: `${name && `${name}-`}xulase.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy() {
  // Over plain HTTP from another machine, as in a library, browsers offer only the older way.
  if (navigator.clipboard) return navigator.clipboard.writeText(opened.view.text);
  const fill = (event) => {
    event.clipboardData.setData("text/plain", opened.view.text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}

const on = (id, event, handler) => element(id).addEventListener(event, handler);

on("start", "submit", (event) => {
  event.preventDefault();
  const text = element("text").value;
  if (text.trim()) open(() => ({ document: { text } }));
  else complain(say("no_input"));
});
on("text", "keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && start.requestSubmit());
on("choose", "click", () => element("file").click());
on("file", "change", ({ target }) => {
  openFile(target.files[0]);
  target.value = "";
});
on("example", "click", () =>
  open(async () => {
    const response = await fetch(`static/example.${language.slice(0, 2)}.txt`);
    element("text").value = await response.text();
    return { document: { text: element("text").value } };
  }),
);
on("languages", "click", ({ target }) => target.matches("button") && speak(target.lang));
on("length", "input", () => {
  element("count").textContent = opened.lengths[mode()] = length.valueAsNumber;
  refresh();
});
on("question", "input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(refresh, TYPING_PAUSE);
});
on("tools", "submit", (event) => event.preventDefault());
on("chapters", "change", refresh);
on("script", "change", refresh);
on("copy", "click", () => attempt(copy, "copied"));
// The byte-order mark tells Notepad and Word that it is UTF-8.
on("save-text", "click", () => save(`\ufeff${opened.view.text}\n`, "text/plain", "txt"));
on("save-page", "click", () => attempt(async () => save((await post("page/report", choices())).html, "text/html", "html")));
on("back", "click", close);

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
