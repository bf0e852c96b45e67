// Reviewing one dictation.

import { call } from "./api.js";
import { clearProblem, fill, h, notify, tag } from "./dom.js";
import { askRow, askValue } from "./editor.js";
import { grouped, historyList, isCritical, itemRow, toneOf, unplacedList } from "./items.js";
import { openNext } from "./queue.js";
import { markedText } from "./transcript.js";
import { count, patientName, when } from "./wording.js";

const flowsheets = new Map();
let lastFinished = null;

async function flowsheetOf(model) {
  if (!flowsheets.has(model)) {
    const rows = await call("GET", `/v1/flowsheet?model=${encodeURIComponent(model)}`);
    flowsheets.set(model, new Map(rows.map((row) => [row.id, row])));
  }
  return flowsheets.get(model);
}

/** Finishing moves on, so the first step in undoing it is to go back. */
function backToLastFinished() {
  if (lastFinished) location.hash = `review/${lastFinished}`;
  lastFinished = null;
}

export async function reviewView(id) {
  const path = `/v1/dictations/${encodeURIComponent(id)}`;
  let review = await call("GET", `${path}/review`);
  const rows = await flowsheetOf(review.model);
  const heading = h("div.row.heading");
  const text = h("p.transcript");
  const history = h("details.soft");
  const list = h("div.stack");
  const actions = h("div.row.actions");
  const ordered = () => grouped(review.items, rows).flatMap(([, members]) => members);
  const itemAt = (number) => review.items.find(({ item }) => item === number);
  let current = (ordered().find((item) => item.pending) ?? ordered()[0])?.item;

  // Keys act in the order pressed, each on what the one before left. A failure drops the rest.
  // While a dialog waits its turn, keys are dropped: they were meant for it, not as commands.
  let steps = Promise.resolve();
  let asking = false;
  const inTurn = (step, { asks = false } = {}) => (...given) => {
    if (asking) return;
    asking = asks;
    const turn = (steps = steps.then(() => element.isConnected && step(...given)));
    turn.catch((error) => {
      if (steps === turn) [steps, asking] = [Promise.resolve(), false];
      notify(error.message, "critical");
    });
  };

  async function answerTo(question) {
    try {
      return await question();
    } finally {
      asking = false;
    }
  }

  /** A slip of the finger can make 880 of 88. */
  function warnIfExtreme() {
    const item = itemAt(current);
    if (isCritical(item)) notify(`${item.name} ${item.text} is an extreme value. U undoes it.`, "critical");
    return isCritical(item);
  }

  async function decide(action, details) {
    try {
      review = await call("POST", `${path}/decisions`, { revision: review.revision, action, ...details });
      clearProblem();
    } catch (error) {
      if (error.status === 409) review = await call("GET", `${path}/review`);
      throw error;
    } finally {
      draw();
    }
  }

  function advance() {
    const items = ordered();
    const here = items.findIndex(({ item }) => item === current);
    const onward = items.slice(here + 1);
    select((onward.find((item) => item.pending) ?? items.find((item) => item.pending) ?? onward[0])?.item ?? current);
  }

  const settle = (action) => inTurn(async (item = current) => {
    if (!itemAt(item)) return;
    select(item);
    await decide(action, { item });
    advance();
  });

  const correct = inTurn(async (item = current) => {
    select(item);
    const details = await answerTo(() => itemAt(item) && askValue(rows.get(itemAt(item).id), itemAt(item)));
    if (!details) return select(item);
    await decide("correct", { item, ...details });
    if (!warnIfExtreme()) advance();
  }, { asks: true });

  const commands = { confirm: settle("confirm"), reject: settle("reject"), correct };

  const add = inTurn(async () => {
    const details = await answerTo(async () => {
      const row = await askRow([...rows.values()]);
      const value = row && (await askValue(row));
      return value && { id: row.id, ...value };
    });
    if (!details) return select(current);
    await decide("add", details);
    select(review.items.at(-1).item);
    if (!warnIfExtreme() && review.pending) advance();
  }, { asks: true });

  const undo = inTurn(async () => {
    if (!review.can_undo) return backToLastFinished();
    const before = review.items.map((item) => JSON.stringify(item));
    await decide("undo");
    select(ordered().find((item) => JSON.stringify(item) !== before[item.item])?.item ?? current);
  });

  const confirmRest = inTurn(async () => {
    if (review.confirmable) await decide("confirm_rest");
    if (!review.pending) return;
    notify(`${count(review.pending, "value")} must be checked one by one.`, "doubt");
    select(ordered().find((item) => item.pending).item);
  });

  const finish = inTurn(async () => {
    if (review.pending) {
      notify(`${count(review.pending, "value")} still to check.`, "doubt");
      return select(ordered().find((item) => item.pending).item);
    }
    if (review.state !== "reviewed") await decide("finish");
    lastFinished = id;
    notify(`Finished ${patientName(review)}.`, "good");
    await openNext();
  });

  const skip = inTurn(() => openNext(id));

  const move = inTurn((step) => {
    const items = ordered();
    select(items[items.findIndex(({ item }) => item === current) + step]?.item ?? current);
  });

  function select(number) {
    current = itemAt(number) ? number : ordered()[0]?.item;
    const marksOf = (item, style) => item.evidence.map((span) => ({ ...span, style, item: item.item }));
    fill(text, markedText(review.transcript, [
      ...(itemAt(current) ? marksOf(itemAt(current), `${toneOf(itemAt(current))}.current`) : []),
      ...ordered().flatMap((item) => marksOf(item, toneOf(item))),
      ...review.unplaced.flatMap((item) => marksOf(item, "unplaced")),
    ], select));
    text.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    list.querySelector(".current")?.classList.remove("current");
    const row = list.querySelector(`[data-item="${current}"]`);
    row?.classList.add("current");
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const { state, pending } = review;
    fill(heading,
      h("h1", null, patientName(review)),
      h("span.soft.grow", null, review.time ? when(review.time) : `Received ${when(review.received_at)}`),
      review.degraded && tag("doubt", "Extracted without the language model"),
      review.audit && tag("info", "Audit: check every value"),
      state === "open" && tag(pending ? "quiet" : "good", pending ? `${pending} to check` : "Ready to finish"),
      state !== "open" && tag("good", state === "accepted" ? "Auto-accepted" : "Reviewed"));
    fill(list, grouped(review.items, rows).map(([title, members]) => h("section", null,
      h(`h2.label.${{ "Critical": "critical", "In doubt": "doubt" }[title] ?? ""}`, null, title),
      h("ul.card.items", null, members.map((item) => itemRow(item, { select, commands }))))));
    if (!review.items.length) fill(list, h("p.card.empty", null, "Nothing was found to chart. Add what was missed, or finish."));
    const button = (style, label, key, action, enabled = true) =>
      h(style, { onclick: () => action(), disabled: !enabled }, label, h("kbd", null, key));
    fill(actions,
      button("button", "Add", "A", add),
      button("button", review.can_undo || !lastFinished ? "Undo" : "Back", "U", undo, review.can_undo || lastFinished),
      button("button", "Skip", "N", skip),
      h("span.soft.grow.legend", null, h("kbd", null, "Enter"), " confirm  ", h("kbd", null, "E"), " correct  ", h("kbd", null, "X"), " reject"),
      button("button", "Confirm the rest", "R", confirmRest, review.confirmable > 0),
      button("button.primary", state === "reviewed" ? "Next" : "Finish", "F", finish, !pending));
    fill(history, historyList(review.history));
    select(current);
  }

  const element = h("div.review", null, heading,
    h("div.columns", null,
      h("div.stack.source", null,
        h("section", null, h("h2.label", null, "Dictation"), h("div.card.padded", null, text)),
        unplacedList(review.unplaced), history),
      list),
    actions);
  return {
    element,
    shown: draw,
    keys: {
      j: () => move(1), k: () => move(-1), enter: commands.confirm, c: commands.confirm,
      e: correct, x: commands.reject, a: add, u: undo, r: confirmRest, f: finish, n: skip,
    },
  };
}
