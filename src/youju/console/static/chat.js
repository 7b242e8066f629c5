// The chat page. Nothing here parses markup: text reaches the page only through textContent.
"use strict";

const MAX_CHARACTERS = 4000;
const LONG_CELL = 24; // characters, beyond which a cell wraps
const OFFLINE = "连接不上服务，请检查网络后重试。";
const MARKS = {
  clarify: "需要补充",
  refused: "没有权限",
  unsupported: "暂不支持",
  confirm: "请确认",
  submitted: "已提交",
  done: "已完成",
  cancelled: "已取消",
  handed_off: "已转人工",
};

const $ = (id) => document.getElementById(id);

/** `element("p.note", "text")` or `element("div", child, child)`; a child that is false or null is left out. */
function element(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  if (typeof content[0] === "string") node.textContent = content[0];
  else node.append(...content.filter(Boolean));
  return node;
}

function button(label, onclick) {
  return Object.assign(element("button", label), { type: "button", onclick });
}

// What outlives a reload: the token or the demo persona, and the conversation.

const saved = (() => {
  try {
    return sessionStorage;
  } catch {
    return {}; // an embedded page may be denied storage
  }
})();

let token = null;
let personas = [];
let busy = false;
let pending = new AbortController(); // every request of the conversation on screen

// The server

class Problem extends Error {
  constructor({ detail, status }) {
    super(typeof detail === "string" ? detail : "服务出了点问题，请稍后重试。");
    this.status = status;
  }
}

const describe = (error) => (error instanceof Problem ? error.message : OFFLINE);

function nullIfMissing(error) {
  if (error.status === 404) return null;
  throw error;
}

async function request(path, { headers, ...options } = {}) {
  const authorization = token && { Authorization: `Bearer ${token}` };
  const response = await fetch(path, { ...options, headers: { ...headers, ...authorization }, signal: pending.signal });
  if (response.ok) return response;
  throw new Problem({ ...(await response.json().catch(() => null)), status: response.status });
}

const get = async (path) => (await request(path)).json();

/** Server-sent events as [name, data]. EventSource can send neither a body nor a token. */
async function* events(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let buffer = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const blocks = (buffer + decoder.decode(chunk.value, { stream: true })).split(/\r?\n\r?\n/);
    buffer = blocks.pop();
    for (const block of blocks) {
      const lines = block.split(/\r?\n/);
      const field = (name) => lines.filter((line) => line.startsWith(name)).map((line) => line.slice(name.length));
      const data = field("data:").join("\n");
      if (data) yield [field("event:")[0]?.trim(), JSON.parse(data)];
    }
  }
}

/** crypto.randomUUID is missing on plain http. */
function newMessageId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Drawing a reply

function drawText(text) {
  const block = element("div.text");
  for (const line of text.split("\n")) {
    const [, number, item] = line.match(/^(?:·|(\d+)\.) (.*)/) ?? [];
    if (item === undefined) {
      block.append(element(line ? "p" : "p.gap", line));
      continue;
    }
    const list = number ? "ol" : "ul";
    if (block.lastChild?.localName !== list) block.append(element(list));
    block.lastChild.append(Object.assign(element("li", item), number && { value: number }));
  }
  return block;
}

const yuan = new Intl.NumberFormat("zh-CN", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function cellText(value, unit) {
  if (value === null || value === undefined) return "—";
  if (typeof value === "boolean") return value ? "是" : "否";
  return typeof value === "number" && unit?.startsWith("元") ? yuan.format(value) : String(value);
}

function drawTable({ label, columns, rows }) {
  const numeric = new Set(columns.filter(({ name }) => rows.some((row) => typeof row[name] === "number")));
  const cell = (tag, column, text) =>
    element(tag + (numeric.has(column) ? ".number" : text.length > LONG_CELL ? ".long" : ""), text);
  const heading = (column) => cell("th", column, column.unit ? `${column.label}（${column.unit}）` : column.label);
  const datum = (row) => (column) => cell("td", column, cellText(row[column.name], column.unit));
  const line = (draw) => element("tr", ...columns.map(draw));
  const table = element("table", element("thead", line(heading)), element("tbody", ...rows.map(datum).map(line)));
  // Focusable, so that a keyboard can scroll it.
  return Object.assign(element("div.sheet", table), { tabIndex: 0, role: "group", ariaLabel: label });
}

function drawSource(source) {
  const { label, rows, total, truncated } = source;
  // Not "no records": in a diagnosis, no rows means that the check found no fault.
  if (!rows.length) return element("p.note", `${label}：已核查，无发现`);
  const whole = total > rows.length ? `共 ${total} 条，` : "";
  const cut = truncated && element("p.note", `${whole}只显示前 ${rows.length} 条`);
  return element("section.source", element("p", label), drawTable(source), cut);
}

function drawEvidence(evidence) {
  const sources = [...evidence].sort((a, b) => !a.rows.length - !b.rows.length);
  const labels = [...new Set(sources.map(({ label }) => label))].join("、");
  // The rows are in the business's time zone, so this stays in it too, wherever the reader is.
  const [oldest] = sources.map((source) => source.as_of.slice(0, 16).replace("T", " ")).sort();
  const details = element(
    "details.evidence",
    element("summary", element("b", "依据"), element("span", labels)),
    ...sources.map(drawSource),
    element("p.note.as-of", `数据截至 ${oldest}`),
  );
  details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
  return details;
}

function drawReply(answer, { outcome, text, explanation, options, evidence }) {
  const choice = ({ id, label }) => button(label, () => send(label, { choice: id }));
  const parts = [
    MARKS[outcome] && element("p.mark", MARKS[outcome]),
    drawText(text),
    explanation && element("div.explanation", element("small", "以下解读由模型生成"), element("p", explanation)),
    options?.length && element("div.options", ...options.map(choice)),
    evidence?.length && drawEvidence(evidence),
  ];
  answer.dataset.outcome = outcome;
  answer.replaceChildren(...parts.filter(Boolean));
}

// The conversation

/** Adds a question and returns the place for its answer. */
function addTurn(question) {
  for (const earlier of $("turns").querySelectorAll("button")) earlier.disabled = true;
  const answer = element("div.answer");
  $("welcome").hidden = true;
  $("turns").append(element("article.turn", element("p.question", question), answer));
  return answer;
}

/** Scrolls as far down as keeps the start of the last turn in view. */
function showLastTurn() {
  $("scroller").scrollTop = $("turns").lastChild?.offsetTop ?? 0;
}

function send(question, content = { text: question }) {
  if (!busy) deliver(addTurn(question), { ...content, message_id: newMessageId() });
}

async function deliver(answer, message) {
  const { signal } = pending;
  setBusy(true);
  focusComposer();
  answer.replaceChildren(element("p.progress", "正在理解您的问题…"));
  showLastTurn();
  try {
    const reply = await stream(answer, { ...message, conversation: saved.conversation });
    saved.conversation = reply.conversation;
    drawReply(answer, reply);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === 401 && !personas.length) return signOut(error.message);
    if (error.status === 404) delete saved.conversation; // it is gone, so the next message starts another
    const retry = button("重试", () => deliver(answer, message));
    answer.replaceChildren(element("p.problem", describe(error)), element("div.options", retry));
  }
  setBusy(false);
  showLastTurn();
}

async function stream(answer, message) {
  const headers = { "Content-Type": "application/json", Accept: "text/event-stream" };
  const response = await request("v1/turns", { method: "POST", headers, body: JSON.stringify(message) });
  let text = "";
  for await (const [name, data] of events(response)) {
    if (name === "reply") return data;
    if (name === "error") throw new Problem(data);
    if (name === "understood" && data.title) answer.replaceChildren(element("p.progress", `正在处理：${data.title}`));
    if (name === "text") answer.replaceChildren(drawText((text += data.delta)));
    showLastTurn();
  }
  throw new Problem({ detail: "回答中断了，请重试。" });
}

// The composer

function setBusy(value) {
  busy = value;
  $("turns").ariaBusy = String(value);
  updateComposer();
}

function updateComposer() {
  const field = $("message");
  const length = [...field.value.trim()].length;
  const over = length - MAX_CHARACTERS;
  $("length").textContent = over > 0 ? `一次最多 ${MAX_CHARACTERS} 字，请删去 ${over} 字` : "";
  $("send").disabled = busy || !length || over > 0;
  field.style.height = "";
  if (field.value) field.style.height = `${field.scrollHeight}px`;
}

/** Not on a touch screen, where the keyboard would cover the answer. */
function focusComposer() {
  if (!matchMedia("(pointer: coarse)").matches) $("message").focus();
}

$("message").oninput = updateComposer;

$("message").onkeydown = (event) => {
  // Safari ends the composition before this event, and only the key code tells.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("send").click();
};

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = $("message").value.trim();
  $("message").value = "";
  send(text);
};

// iOS lays its keyboard over the page instead of resizing it.
visualViewport.onresize = visualViewport.onscroll = () => {
  if (visualViewport.scale > 1) return;
  document.body.style.setProperty("--visible-height", `${visualViewport.height}px`);
  document.body.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
};

// Who is asking

/** Drops whatever is on screen or on its way, and shows only the parts named. */
function show(...parts) {
  pending.abort();
  pending = new AbortController();
  $("turns").replaceChildren();
  setBusy(false);
  for (const id of ["sign-in", "outage", "welcome", "dock", "restart"]) $(id).hidden = !parts.includes(id);
  $("sign-out").hidden = personas.length > 0 || !parts.includes("dock");
}

function signIn(value) {
  if (value !== saved.token) delete saved.conversation;
  saved.token = value;
}

function signOut(reason = "") {
  delete saved.token;
  delete saved.conversation;
  show("sign-in");
  $("who").textContent = $("message").value = $("token").value = "";
  $("token-problem").textContent = reason;
  $("token").focus();
}

const personaKey = ({ app, subject }) => `${app}/${subject}`;

function choosePersona() {
  const persona = personas.find((each) => personaKey(each) === saved.persona) ?? personas[0];
  $("switcher").hidden = !persona;
  const option = (each) => new Option(each.label, personaKey(each), false, each === persona);
  $("persona").replaceChildren(...personas.map(option));
  return persona;
}

function greet(me, questions) {
  document.title = $("title").textContent = me.title;
  $("who").textContent = `${me.name} · ${me.role_label}`;
  $("greeting").textContent = `${me.name}，您好`;
  $("suggestions").replaceChildren(...questions.map((question) => button(question, () => send(question))));
}

async function start() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    signIn(given);
    history.replaceState(null, "", location.pathname + location.search);
  }
  show();
  const { signal } = pending;
  try {
    token = null;
    personas = (await get("demo/personas").catch(nullIfMissing))?.personas ?? [];
    const persona = choosePersona();
    token = persona?.token ?? saved.token;
    if (!token) return signOut();
    if (!/^[!-~]+$/.test(token)) return signOut("令牌的格式不对，请重新复制。"); // no header could carry it

    const me = await get("v1/me");
    const id = saved.conversation;
    const conversation = id && (await get(`v1/conversations/${encodeURIComponent(id)}`).catch(nullIfMissing));
    if (!conversation) delete saved.conversation;
    greet(me, persona?.questions ?? me.suggestions);
    show("welcome", "dock", "restart");
    for (const turn of conversation?.turns ?? []) drawReply(addTurn(turn.text), turn.reply);
    showLastTurn();
    if (document.activeElement !== $("persona")) focusComposer();
  } catch (error) {
    if (signal.aborted) return;
    if ([401, 403].includes(error.status) && !personas.length) return signOut(error.message);
    show("outage");
    $("outage-detail").textContent = describe(error);
  }
}

$("persona").onchange = () => {
  saved.persona = $("persona").value;
  delete saved.conversation;
  start();
};

$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  signIn($("token").value.trim());
  start();
};

$("restart").onclick = () => {
  delete saved.conversation;
  show("welcome", "dock", "restart");
  focusComposer();
};

$("sign-out").onclick = () => signOut();
$("reconnect").onclick = window.onhashchange = start;
start();
