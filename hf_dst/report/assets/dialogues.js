// The dialogue view. Only one page of dialogues is in the document, and a transcript is built
// when it is opened, so that a large corpus stays quick. Text enters only as text nodes.
"use strict";

const PAGE_SIZE = 25;
// A few dozen dialogues can be read through, so all start open. Of more, only a page's first does.
const FEW_DIALOGUES = 50;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = byId("filters");

const rows = data.rows.map(([slot, gold, value, confidence, kind, began, doubt]) => ({
  slot, gold, value, confidence, kind, began, doubt,
}));
const dialogues = data.dialogues.map(({ id, messages }) => {
  const turns = messages.filter((message) => "turn" in message);
  for (const turn of turns) turn.rows = turn.rows?.map((place) => rows[place]);
  const errors = turns.flatMap(({ rows = [], turn }) => rows.filter((row) => row.began === turn));
  return { id, messages, turns, errors };
});
const faultySlots = [...new Set(rows.filter((row) => row.kind).map((row) => row.slot))].sort();
const openByChoice = new Map(); // for each dialogue that was clicked, whether it was left open
let matches = [];
let page = 0;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const tag = (name, text) => element("span", `tag ${name}`, text);
const fold = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();

function searchText(dialogue) {
  if (dialogue.text === undefined) {
    const used = new Set(dialogue.turns.flatMap((turn) => turn.rows ?? []));
    const values = [...used].flatMap((row) => [...row.gold, row.value ?? ""]);
    const said = dialogue.messages.map((message) => message.text);
    dialogue.text = [dialogue.id, ...said, ...values].map(fold).join("\n");
  }
  return dialogue.text;
}

function filter() {
  const { search, show, where, kind, order } = Object.fromEntries(new FormData(form));
  const query = fold(search);
  const wanted = (row) =>
    row.kind &&
    (!where || row.slot === faultySlots[where]) &&
    (!kind || row.kind === kind) &&
    (show !== "doubts" || row.doubt);
  const needsError = where || kind || show === "errors" || show === "doubts";
  const moved = (turn) => turn.reranking?.includes(show);
  matches = dialogues.filter(
    (dialogue) =>
      (!needsError || dialogue.errors.some(wanted)) &&
      (show !== "right" || !dialogue.errors.length) &&
      (!["fixed", "broken"].includes(show) || dialogue.turns.some(moved)) &&
      (!query || searchText(dialogue).includes(query)),
  );
  if (order === "errors") matches.sort((a, b) => b.errors.length - a.errors.length);
  byId("count").textContent = `${number(matches.length)} of ${counted(dialogues.length, "dialogue")}`;
}

function showPage(wanted) {
  const pages = Math.ceil(matches.length / PAGE_SIZE);
  page = Math.max(0, Math.min(wanted, pages - 1));
  const shown = matches.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const hint = form.elements.show.value === "all" ? "" : " Set Show to All to look in every one.";
  const empty = element("p", "aside", `No dialogue matches.${hint}`);
  byId("list").replaceChildren(...(shown.length ? shown.map(dialogueCard) : [empty]));
  byId("page").textContent = `Page ${number(page + 1)} of ${number(pages)}`;
  byId("pager").hidden = pages < 2;
  byId("previous").disabled = page === 0;
  byId("next").disabled = page === pages - 1;
}

function standing({ rows, turn }) {
  if (!rows) return "unscored";
  if (rows.some((row) => row.began === turn)) return "began";
  return rows.some((row) => row.kind) ? "carried" : "right";
}

function dialogueCard(dialogue, place) {
  const { id, turns, errors } = dialogue;
  const strip = element("span", "strip");
  for (const turn of turns) {
    strip.appendChild(element("i", `turn ${standing(turn)}`)).title = `Turn ${turn.turn}`;
  }
  const slots = [...new Set(errors.map((row) => row.slot))];
  const names = slots.slice(0, 3).join(", ") + (slots.length > 3 ? ", …" : "");
  const verdict = errors.length ? `${counted(errors.length, "error")}: ${names}` : "No errors";
  const doubts = errors.filter((row) => row.doubt).length;
  const summary = element(
    "summary", "", element("b", "", element("bdi", "", id)), strip,
    element("span", "faulty", verdict),
    doubts && tag("doubt", counted(doubts, "likely label error")),
  );
  const card = element("details", "dialogue card", summary);
  const fill = () => card.children.length > 1 || card.append(transcript(dialogue));
  card.addEventListener("toggle", () => card.open && fill());
  summary.addEventListener("click", () => openByChoice.set(dialogue, !card.open));
  const startsOpen = dialogues.length <= FEW_DIALOGUES || place === 0;
  card.open = openByChoice.get(dialogue) ?? startsOpen;
  if (card.open) fill();
  return card;
}

// One exchange for each user turn: what was said since the last one, and the state after it.
function transcript({ messages }) {
  const whole = form.elements.state.value === "whole";
  const content = (row) => JSON.stringify([row.slot, row.gold, row.value]);
  const exchanges = element("div", "");
  let said = element("div", "");
  let before = new Set();
  for (const message of messages) {
    const isUser = "turn" in message;
    const speaker = element("small", "", isUser ? `User ${message.turn}` : "Assistant");
    const text = element("bdi", "", message.text);
    said.append(element("p", `message ${isUser ? "user" : "assistant"}`, speaker, text));
    if (!isUser) continue;
    const shown = message.rows?.filter((row) => whole || row.kind || !before.has(content(row)));
    exchanges.append(element("div", `exchange ${standing(message)}`, said, state(message, shown)));
    if (message.rows) before = new Set(message.rows.map(content));
    said = element("div", "");
  }
  if (said.children.length) exchanges.append(element("div", "exchange", said));
  return exchanges;
}

function state({ turn, reranking = [] }, shown) {
  if (!shown) return element("p", "aside", "Not scored");
  const heads = ["Slot", "Label", "Predicted", "Verdict"].map((name) => element("th", "", name));
  const table = element("table", "", element("tr", "", ...heads));
  for (const row of shown) table.append(...slotRows(row, turn));
  const words = { fixed: "Fixed by re-ranking", broken: "Broken by re-ranking" };
  return element(
    "div", "", shown.length ? table : element("p", "aside", "Right, with no new values"),
    ...reranking.map((outcome) => tag(outcome, words[outcome])),
  );
}

function slotRows({ slot, gold, value, confidence, kind, began, doubt }, turn) {
  const text = (given) => (given ? element("bdi", "", given) : element("span", "unset", "–"));
  const sure = confidence !== null && element("small", "", ` ${Math.round(100 * confidence)}%`);
  if (sure) sure.title = "Confidence";
  const when = began === turn ? "began here" : `since turn ${began}`;
  const verdict = kind ? [tag(kind, kind), " ", element("small", "", when)] : ["Right"];
  const cells = [[text(slot)], [text(gold.join(" or "))], [text(value), sure], verdict];
  const look = !kind ? "" : began === turn ? "began" : "carried";
  const made = [element("tr", look, ...cells.map((parts) => element("td", "", ...parts)))];
  if (doubt && began === turn) {
    const reason = element("td", "", tag("doubt", "Likely label error"), ` ${data.reasons[doubt]}`);
    reason.colSpan = 4;
    made.push(element("tr", "began reason", reason));
  }
  return made;
}

function turnPage(step) {
  showPage(page + step);
  byId("dialogues").scrollIntoView();
}

faultySlots.forEach((slot, place) => form.elements.where.add(new Option(slot, place)));
if (!faultySlots.length) form.elements.show.value = "all";
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  filter();
  showPage(event.target.name === "state" ? page : 0);
});
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
filter();
showPage(0);
