// What one can do with an answer: download its evidence, and rate it.

import { describe, download, post } from "./api.js";
import { button, element, isEnter } from "./dom.js";
import { words } from "./words.js";

const LONGEST_NOTE = 1000; // characters that the server takes
const JUDGED = ["answered", "done", "unsupported", "refused"];
const SCORES = [1, 2, 3, 4, 5];

/** `feedback` is what the asker has said before, if anything. */
export function drawAfterword({ turn, outcome, evidence }, feedback) {
  if (!evidence?.length && !JUDGED.includes(outcome)) return null;
  const status = Object.assign(element("p.note"), { role: "status" });

  // One after another, so that the last click is the one that counts.
  let queue = Promise.resolve();
  const attempt = (work) => {
    queue = queue.then(work).then(
      (said = "") => Object.assign(status, { textContent: said, className: "note" }),
      (error) => Object.assign(status, { textContent: describe(error), className: "problem" }),
    );
  };

  const note = Object.assign(element("input"), { ariaLabel: words.note, maxLength: LONGEST_NOTE, autocomplete: "off" });
  const send = button(words.submit, () => judge(feedback.score, note.value, false));
  const form = Object.assign(element("div.reply", note, send), { hidden: true });
  note.addEventListener("keydown", (event) => isEnter(event) && send.click());

  const stars = new Map(SCORES.map((score) => [score, star(score)]));
  function star(score) {
    const name = words.score(score);
    return Object.assign(button("★", () => judge(score, note.value, true)), { ariaLabel: name, title: name });
  }

  function judge(score, typed, asksForNote) {
    attempt(async () => {
      feedback = await post(`v1/turns/${turn}/feedback`, { score, note: typed });
      showFeedback();
      form.hidden = !asksForNote;
      if (asksForNote) form.scrollIntoView({ block: "nearest" });
      else stars.get(score).focus();
      return asksForNote ? "" : words.thanks;
    });
  }

  function showFeedback() {
    for (const [score, node] of stars) node.ariaPressed = String(feedback?.score === score);
    note.value = feedback?.note ?? "";
    note.placeholder = feedback?.helpful ? words.anythingMore : words.whatIsWrong;
  }

  showFeedback();
  const save = evidence?.length && button(words.excel, () => attempt(() => download(`v1/turns/${turn}/report.xlsx`)));
  save && save.classList.add("download");
  const rating = Object.assign(element("div.stars", ...stars.values()), { role: "group", ariaLabel: words.rate });
  return element("div.afterword", element("div.verbs", save, rating), form, status);
}
