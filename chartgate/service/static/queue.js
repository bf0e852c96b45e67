// The list of dictations, with search, import and export.

import { call, me } from "./api.js";
import { fill, h, notify, tag } from "./dom.js";
import { count, patientName, when } from "./wording.js";

const PAGE = 50;
const filters = { text: "", state: "open", order: "arrival", critical: false, audit: false };
const skipped = new Set();
const search = (more) => call("POST", "/v1/queue/search", { ...filters, limit: PAGE, ...more });

/** Opens the first waiting dictation under the queue's filters that was not skipped. */
export async function openNext(skippedId) {
  if (skippedId) skipped.add(skippedId);
  const { dictations } = await search({ state: "open", limit: Math.min(skipped.size + 1, 200) });
  const next = dictations.find(({ id }) => !skipped.has(id));
  location.hash = next ? `review/${next.id}` : "queue";
}

function entry(dictation) {
  const { id, state, pending } = dictation;
  const open = state === "open";
  return h("a", { href: `#review/${id}` },
    h("span", null, h("strong", null, patientName(dictation)),
      h("span.soft", null, when(dictation.time ?? dictation.received_at))),
    h("span.preview", null, dictation.preview),
    h("span.row", null,
      dictation.critical && tag("critical", "Critical"),
      dictation.audit && open && tag("info", "Audit"),
      open && tag("quiet", pending ? `${pending} to check` : "To finish"),
      !open && tag("good", state === "accepted" ? "Auto-accepted" : "Reviewed")));
}

function transfer(reload) {
  const report = h("p.banner.doubt.lines", { hidden: true });
  const picker = h("input", {
    type: "file", accept: ".jsonl,.json,.csv,.tsv,.txt", hidden: true,
    async onchange() {
      const [file] = picker.files;
      picker.value = "";
      notify("Importing…");
      const format = encodeURIComponent(file.name.split(".").pop().toLowerCase());
      const { added, repeated, failed, problems } = await call("POST", `/v1/import?format=${format}`, file);
      notify(`Imported ${count(added, "dictation")}${repeated ? `; ${repeated} already here` : ""}.`);
      report.hidden = !failed;
      report.textContent = [`${count(failed, "row")} could not be imported:`, ...problems].join("\n");
      await reload();
    },
  });
  const controls = [
    picker,
    h("button", { onclick: () => picker.click() }, "Import"),
    h("a.button", { href: "/v1/export", download: true }, "Export labels"),
  ];
  return me.role === "admin" ? { controls, report } : {};
}

export async function queueView() {
  const list = h("div.card.queue");
  const total = h("span.soft.grow");
  const more = h("button", { onclick: () => load(list.children.length) }, "Show more");
  let newest = 0;
  skipped.clear();

  async function load(offset = 0) {
    const request = ++newest;
    const page = await search({ offset });
    if (request !== newest) return;
    fill(list, offset ? [...list.children] : null, page.dictations.map(entry));
    if (!page.total) {
      const narrowed = filters.text || filters.critical || filters.audit || filters.state !== "open";
      fill(list, h("p.empty", null, narrowed ? "No dictation matches." : "Nothing is waiting for review."));
    }
    total.textContent = count(page.total, "dictation");
    more.hidden = offset + PAGE >= page.total;
  }

  function move(step) {
    const links = [...list.querySelectorAll("a")];
    links[Math.max(0, links.indexOf(document.activeElement) + step)]?.focus();
  }

  const change = (name, value) => { filters[name] = value; return load(); };
  const select = (name, label, options) =>
    h("select", { "aria-label": label, onchange: (event) => change(name, event.target.value) },
      Object.entries(options).map(([value, text]) =>
        h("option", { value, selected: filters[name] === value }, text)));
  const checkbox = (name, label) => h("label", null, h("input", {
    type: "checkbox", checked: filters[name], onchange: (event) => change(name, event.target.checked),
  }), label);
  const box = h("input", {
    type: "search", placeholder: "Search words or a patient", "aria-label": "Search",
    value: filters.text, maxlength: 200, autocomplete: "off", spellcheck: "false",
    oninput: () => change("text", box.value),
    onkeydown(event) {
      if (event.key !== "ArrowDown" && event.key !== "Enter") return;
      event.preventDefault();
      load().then(() => move(1));
    },
  });
  const { controls, report } = transfer(load);

  await load();
  return {
    element: h("div.stack", null,
      h("div.row", null, h("h1", null, "Queue"), total, controls,
        h("button.primary", { onclick: () => openNext() }, "Review next", h("kbd", null, "N"))),
      h("div.row.filters", null, box,
        select("state", "State", { open: "Waiting", accepted: "Auto-accepted", reviewed: "Reviewed", all: "All" }),
        select("order", "Order", { arrival: "Oldest first", newest: "Newest first", active: "Most to learn from" }),
        checkbox("critical", "Critical"), checkbox("audit", "Audit")),
      report, list, more),
    keys: { j: () => move(1), k: () => move(-1), n: () => openNext(), "/": () => box.focus() },
  };
}
