// The conversation's actions. Every card shows how its action stands now; only the latest card gives the details.

import { get, nullIfMissing } from "./api.js";
import { button, element, moment } from "./dom.js";

const STATES = {
  proposed: "待确认",
  awaiting_approval: "等待审批",
  running: "办理中",
  unconfirmed: "尚无回执",
  done: "已办妥",
  failed: "没有办成",
  rejected: "被驳回",
  cancelled: "已取消",
  expired: "已失效",
  undone: "已撤销",
};
const STEP_STATES = { pending: "未开始", running: "进行中", waiting: "等待中", done: "已完成", failed: "未成", expired: "已超时" };
const OPEN = ["proposed", "awaiting_approval", "running", "unconfirmed"];

export class Cards {
  #actions = new Map();
  #cards = [];
  #send;

  constructor(send) {
    this.#send = send;
  }

  get anyOpen() {
    return [...this.#actions.values()].some(({ state, owner }) => OPEN.includes(state) || owner);
  }

  /** `order` places it among the action's other cards. It stays empty until the action is known. */
  add(id, order, { action, proposes } = {}) {
    if (action) this.#actions.set(id, action);
    const card = { id, order, proposes, node: element("section.action") };
    this.#cards.push(card);
    this.#draw();
    return card.node;
  }

  /** Gives a function that shows what was read, so that the caller may drop a reading that a turn has overtaken. */
  async read() {
    const ids = new Set(this.#cards.map(({ id }) => id));
    const actions = await Promise.all([...ids].map((id) => get(`v1/actions/${id}`).catch(nullIfMissing)));
    return () => {
      for (const action of actions.filter(Boolean)) this.#actions.set(action.id, action);
      this.#draw();
    };
  }

  #draw() {
    for (const card of this.#cards) {
      const action = this.#actions.get(card.id);
      if (!action) continue;
      const latest = !this.#cards.some(({ id, order }) => id === card.id && order > card.order);
      const moves = movesOf(action, card.proposes, latest);
      const shown = JSON.stringify([action, latest, moves]);
      if (shown === card.shown) continue; // drawing again would take the keyboard's focus away
      card.shown = shown;
      card.node.dataset.state = action.state;
      const buttons = moves.length && element("div.options", ...moves.map((move) => this.#button(move)));
      const parts = [drawHeading(action, latest), ...(latest ? drawDetails(action) : []), buttons];
      card.node.replaceChildren(...parts.filter(Boolean));
    }
  }

  #button({ label, choice, disabled = false, primary }) {
    const node = button(label, () => this.#send(label, { choice }));
    return Object.assign(node, { disabled, className: primary ? "primary" : "" });
  }
}

/** Each is a chat message, whose `choice` names the action and so holds at any time. */
function movesOf({ id, state, can }, proposes, latest) {
  const may = (verb) => latest && can.includes(verb);
  const proposed = state === "proposed";
  const answers = proposes || may("confirm");
  return [
    answers && { label: "确认", choice: `confirm-${id}`, disabled: !proposed, primary: proposed },
    answers && { label: "取消", choice: `cancel-${id}`, disabled: !proposed },
    may("cancel") && !proposed && { label: "撤回", choice: `cancel-${id}` },
    may("undo") && { label: "撤销", choice: `undo-${id}` },
  ].filter(Boolean);
}

/** The text above an earlier card says how things stood then. */
function drawHeading({ title, state }, latest) {
  const now = !latest && element("span.note", "现在");
  return element("p.action-heading", element("b", title), now, element("span.state", STATES[state] ?? state));
}

function drawDetails({ state, owner, due_at, steps, receipt }) {
  const move = state === "proposed" ? "确认" : "处理";
  return [
    owner && element("p.note", `等${owner}${move}${due_at ? ` · ${moment(due_at)} 前` : ""}`),
    steps.length > 1 && element("ol.steps", ...steps.map((step) => drawStep(step, !OPEN.includes(state)))),
    state === "done" && receipt && element("p.note", element("span", "回执号 "), element("code.receipt", receipt)),
  ];
}

/** Once the action has ended, a step that was still to come will not. */
function drawStep({ label, state, person }, ended) {
  const dropped = ended && ["pending", "running", "waiting"].includes(state);
  const words = dropped ? "未办" : (STEP_STATES[state] ?? state);
  const step = element("li", element("span", person ? `${label}（${person}）` : label), element("span.note", words));
  step.dataset.step = dropped ? "pending" : state;
  return step;
}
