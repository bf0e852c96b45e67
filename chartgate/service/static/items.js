// The observations of one dictation: their order and how each is shown.

import { h, icon, tag } from "./dom.js";
import { percent, sentence, when } from "./wording.js";

const BUTTONS = [
  ["confirm", "Confirm", "C", "M4 10.5l4 4 8-9"],
  ["correct", "Correct", "E", "M4 16l1-4 8-8 3 3-8 8z"],
  ["reject", "Reject", "X", "M5 5l10 10M15 5L5 15"],
];

export const isCritical = (item) => item.flags.includes("critical");

export function toneOf(item) {
  if (item.decision === "rejected") return "quiet";
  if (isCritical(item)) return "critical";
  if (!item.pending) return "good";
  return item.flags.length ? "doubt" : "info";
}

/**
 * Critical values, then doubtful ones, then each domain, those with something to check first.
 * The order rests on the extraction alone, so a decision never moves a row under the hand.
 */
export function grouped(items, rows) {
  const groups = new Map([["Critical", []], ["In doubt", []]]);
  const rank = ({ extracted }) => ["review", "accepted", undefined].indexOf(extracted?.status);
  for (const item of items.toSorted((a, b) => rank(a) - rank(b))) {
    const flags = item.extracted?.flags ?? [];
    let title = sentence(rows.get(item.id).domain || "other");
    if (flags.length) title = flags.includes("critical") ? "Critical" : "In doubt";
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title).push(item);
  }
  return [...groups].filter(([, members]) => members.length);
}

function reasonOf(item) {
  const reasons = [...item.reasons];
  if (item.pending && item.extracted.status === "accepted") reasons.push("auto-accepted, drawn for audit");
  return sentence(reasons.join("; "));
}

export function itemRow(item, { select, commands }) {
  const { decision, pending } = item;
  const reason = (pending || isCritical(item)) && decision !== "rejected" && reasonOf(item);
  const circumstances = [item.site, item.time].filter(Boolean).join(", ");
  return h(`li.item.${toneOf(item)}.${decision ?? ""}.${pending ? "" : "settled"}`,
    { tabindex: -1, "data-item": item.item, onclick: () => select(item.item) },
    h("div", null,
      h("div.finding", null, h("span", null, item.name), h("strong", null, item.text),
        decision === "corrected" && h("del", null, item.extracted_text),
        circumstances && h("span.soft", null, circumstances),
        pending && !reason && h("span.reason", null, `${percent(Math.min(item.confidence, 0.99))} sure`)),
      reason && h("div.reason", null, reason)),
    h("div.row", null,
      !pending && tag(decision === "rejected" || !decision ? "quiet" : "good", sentence(decision ?? "auto-accepted")),
      BUTTONS.map(([action, label, key, outline]) => h("button", {
        "aria-label": `${label} ${item.name}`, title: `${label} (${key})`, tabindex: -1,
        onclick(event) { event.stopPropagation(); commands[action](item.item); },
      }, icon(outline)))));
}

export const unplacedList = (unplaced) => unplaced.length > 0 && h("section.card.padded", null,
  h("h2.label", null, "Heard, but not charted"),
  h("ul.entries", null, unplaced.map(({ name, value, reason }) =>
    h("li", null, `${sentence(name)} `, h("strong", null, String(value)), h("div.soft", null, sentence(reason))))));

export const historyList = (history) => [
  h("summary", null, "History"),
  h("ul.entries", null, history.map(({ at, user, action, detail }) => h("li", null,
    `${when(at)} · ${user} · ${action.replace("_", " ")}`,
    detail.name && ` · ${detail.name} ${detail.value}`))),
];
