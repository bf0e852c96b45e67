// Chooses the view from the address, and hands it the keys.

import { call, me } from "./api.js";
import { dashboardView } from "./dashboard.js";
import { clearProblem, notify } from "./dom.js";
import { queueView } from "./queue.js";
import { reviewView } from "./review.js";

const VIEWS = { queue: queueView, dashboard: dashboardView, review: reviewView };
const showKeys = () => document.getElementById("keys").showModal();
let keys = {};

async function route() {
  const address = location.hash;
  const [name, id] = address.slice(1).split("/");
  keys = {};
  clearProblem();
  document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
  // The last patient's values must not stay on show under another's address.
  document.querySelector("main").replaceChildren();
  const view = await (Object.hasOwn(VIEWS, name) ? VIEWS[name] : queueView)(id);
  if (address !== location.hash) return;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === (name === "dashboard" ? "#dashboard" : "#queue") ? "page" : null;
  }
  document.querySelector("main").replaceChildren(view.element);
  scrollTo(0, 0);
  keys = view.keys ?? {};
  view.shown?.();
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (event.target.closest("dialog, select, input:not([type=checkbox])")) return;
  if (event.key === "Enter" && event.target.closest("a, button, summary")) return;
  const key = { ArrowDown: "j", ArrowUp: "k" }[event.key] ?? event.key.toLowerCase();
  const action = { "?": showKeys, q: () => (location.hash = "queue"), ...keys }[key];
  if (!action) return;
  event.preventDefault();
  // A key held down may move, but never decide.
  if (!event.repeat || key === "j" || key === "k") action();
}

addEventListener("unhandledrejection", (event) => notify(event.reason.message, "critical"));
Object.assign(me, await call("GET", "/v1/me"));
document.getElementById("user").textContent = me.name;
document.getElementById("help").onclick = showKeys;
document.getElementById("signout").onclick = async () => {
  await call("POST", "/signout");
  location.assign("/signin");
};
addEventListener("keydown", press);
addEventListener("hashchange", route);
route();
