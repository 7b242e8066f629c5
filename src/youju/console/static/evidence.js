// The rows that an answer rests on.

import { describe, download } from "./api.js";
import { button, element } from "./dom.js";

const LONG_CELL = 24; // characters, beyond which a cell wraps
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

/** The rows of a search of documents are passages, each with where it stands. */
const isPassage = (row) => ["document", "revision", "text", "original"].every((name) => name in row);

function drawCitation({ document, revision, applies_to, section, page, sheet, row, question, text, original }) {
  const place = [
    `第 ${revision} 版`,
    applies_to && `适用于${applies_to}`,
    question ?? section,
    page && `第 ${page} 页`,
    sheet && `工作表「${sheet}」`,
    row && `第 ${row} 行`,
  ];
  const problem = Object.assign(element("p.problem"), { role: "alert" });
  const save = button("下载原件", () => {
    problem.textContent = "";
    download(`v1/knowledge/${original}/original`).catch((error) => (problem.textContent = describe(error)));
  });
  const source = element("p", element("cite", `《${document}》`), element("span.note", place.filter(Boolean).join(" · ")));
  return element("figure.citation", element("figcaption", source, save), element("blockquote", text), problem);
}

function drawSource(source) {
  const { label, rows, total, truncated } = source;
  // Not "no records": in a diagnosis, no rows means that the check found no fault.
  if (!rows.length) return element("p.note", `${label}：已核查，无发现`);
  const whole = total > rows.length ? `共 ${total} 条，` : "";
  const cut = truncated && element("p.note", `${whole}只显示前 ${rows.length} 条`);
  const found = isPassage(rows[0]) ? rows.map(drawCitation) : [element("p", label), drawTable(source)];
  return element("section.source", ...found, cut);
}

// The rows are in the business's time zone, so this stays in it too, wherever the reader is.
const minute = (iso) => iso.slice(0, 16).replace("T", " ");

function drawBases(evidence) {
  const metrics = new Map(evidence.flatMap(({ metrics }) => metrics).map((one) => [`${one.name} ${one.as_of}`, one]));
  const entries = [...metrics.values()].flatMap(({ label, version, meaning, as_of }) => [
    element("dt", element("span", label), element("span.note", `第 ${version} 版 · 截至 ${minute(as_of)}`)),
    element("dd", meaning),
  ]);
  return metrics.size && element("dl.bases", ...entries);
}

export function drawEvidence(evidence) {
  const sources = [...evidence].sort((a, b) => !a.rows.length - !b.rows.length);
  const labels = [...new Set(sources.map(({ label }) => label))].join("、");
  const [oldest] = sources.flatMap((source) => [source, ...source.metrics]).map(({ as_of }) => minute(as_of)).sort();
  const details = element(
    "details.evidence",
    element("summary", element("b", "依据"), element("span", labels)),
    ...sources.map(drawSource),
    drawBases(sources),
    element("p.note.as-of", `数据截至 ${oldest}`),
  );
  details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
  return details;
}
