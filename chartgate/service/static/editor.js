// Dialogs that ask for a flowsheet row or a value. Each resolves to null if it is dismissed.

import { fill, h } from "./dom.js";
import { sentence } from "./wording.js";

function ask(title, build) {
  return new Promise((resolve) => {
    const dialog = h("dialog.card.editor", { "aria-label": title, oncancel: () => answer(null), onclose: () => answer(null) });
    function answer(value) {
      dialog.close();
      dialog.remove();
      resolve(value);
    }
    const cancel = h("button", { type: "button", onclick: () => answer(null) }, "Cancel", h("kbd", null, "Esc"));
    const { fields, submit } = build(answer);
    dialog.append(h("form.stack", { onsubmit(event) { event.preventDefault(); submit(); } },
      h("h2", null, title), fields,
      h("div.row", null, h("span.grow"), cancel, h("button.primary", null, "OK", h("kbd", null, "Enter")))));
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector("input").select();
  });
}

/** Choices are {text, note, synonyms, value}. Typing narrows them, the closest first. */
function choose(title, choices, current) {
  return ask(title, (answer) => {
    const list = h("ul.choices", { id: "choices", role: "listbox", tabindex: -1 });
    let shown = choices;
    let position = Math.max(0, choices.findIndex(({ value }) => value === current));

    function draw() {
      fill(list, shown.map(({ text, note, value }, index) => h("li", {
        id: `choice-${index}`, role: "option", "aria-selected": String(index === position),
        onclick: () => answer(value),
      }, text, note && h("span.soft", null, note))));
      if (!shown.length) fill(list, h("p.soft", null, "The flowsheet has no such entry."));
      box.setAttribute("aria-activedescendant", `choice-${position}`);
      list.children[position]?.scrollIntoView({ block: "nearest" });
    }

    const box = h("input", {
      role: "combobox", "aria-label": "Filter", "aria-controls": "choices", "aria-expanded": "true",
      placeholder: "Type to narrow", autocomplete: "off", spellcheck: "false",
      oninput() {
        const typed = box.value.trim().toLowerCase();
        const distance = ({ text, synonyms = [] }) => {
          const names = [text, ...synonyms].map((name) => name.toLowerCase());
          return [
            names.includes(typed),
            names[0].startsWith(typed),
            names.some((name) => typed.split(/\s+/).every((word) => name.includes(word))),
          ].indexOf(true);
        };
        shown = choices.filter((choice) => distance(choice) >= 0).sort((a, b) => distance(a) - distance(b));
        position = 0;
        draw();
      },
      onkeydown(event) {
        const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!step || !shown.length) return;
        event.preventDefault();
        position = (position + step + shown.length) % shown.length;
        draw();
      },
    });
    draw();
    return { fields: [box, list], submit: () => shown.length && answer(shown[position].value) };
  });
}

export const askRow = (rows) => choose("Add an observation", rows.map((row) =>
  ({ text: row.name, note: sentence(row.domain), synonyms: row.synonyms, value: row })));

/** Resolves to {value, unit}, limited to what the row allows. */
export async function askValue(row, current = {}) {
  if (row.value_enum.length) {
    const choices = row.value_enum.map((value) => ({ text: value, synonyms: row.option_synonyms[value], value }));
    const value = await choose(row.name, choices, current.value);
    return value === null ? null : { value };
  }
  return ask(row.name, (answer) => {
    const numeric = row.value_type === "NUMERIC";
    const box = h("input.grow", {
      type: numeric ? "number" : "text", step: "any", required: true, "aria-label": "Value",
      value: current.value, maxlength: 1000, autocomplete: "off", spellcheck: "false",
    });
    const units = Object.keys(row.units);
    const menu = units.length > 1 && h("select", { "aria-label": "Unit" },
      units.map((unit) => h("option", { value: unit, selected: unit === current.unit }, row.units[unit])));
    // Enter saves from the menu too.
    if (menu) menu.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      menu.form.requestSubmit();
    };
    return {
      fields: h("div.row", null, box, menu || row.units[units[0]]),
      submit: () => answer({ value: numeric ? box.valueAsNumber : box.value, unit: menu ? menu.value : units[0] }),
    };
  });
}
