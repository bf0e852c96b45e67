// How the gate is doing, and its switch.

import { call, me } from "./api.js";
import { fill, h, notify, tag } from "./dom.js";
import { count, percent, sentence, when } from "./wording.js";

const STATUS = {
  on: ["good", "On", "Values that pass the gate are charted without review."],
  off: ["quiet", "Off", "It was switched off. Every value goes to review."],
  stopped: ["critical", "Stopped", "Audits show that the error bound no longer holds. Every value goes to review until the model is refitted."],
  uncalibrated: ["quiet", "Not calibrated", "This model has no gate, so every value goes to review. Export the labels and fit a model."],
};

function bar(style, share) {
  const filled = h("span");
  filled.style.width = percent(Math.min(share, 1), 1);
  return h(`div.bar.${style}`, null, filled);
}

const figure = (title, number, note, drawing) => h("section.card.padded", null,
  h("h2", null, title), h("strong", null, number), drawing, h("p.soft", null, note));

function figures({ queue, extracted, auto_accepted, audit, gate, labels }) {
  const share = extracted ? auto_accepted / extracted : 0;
  const error = audit.values ? audit.wrong / audit.values : 0;
  const audited = audit.values
    ? `${audit.wrong} wrong of ${count(audit.values, "value")} in ${count(audit.dictations, "audit")}.`
    : "No audit is finished yet.";
  return h("div.figures", null,
    figure("Waiting for review", queue.open.toLocaleString(),
      `${queue.critical.toLocaleString()} with a critical value; ${queue.audit.toLocaleString()} drawn for audit.`),
    figure("Share auto-accepted", extracted ? percent(share) : "–",
      `${auto_accepted.toLocaleString()} of ${count(extracted, "value")} under this model.`, bar("info", share)),
    figure("Audited error", audit.values ? percent(error, 1) : "–",
      `${gate ? `The bound is ${percent(gate.risk, 1)}. ` : ""}${audited}`,
      gate && bar(`bounded.${error > gate.risk ? "critical" : "good"}`, error / gate.risk / 2)),
    figure("Labels still needed", labels.needed.toLocaleString(),
      `${count(labels.total, "dictation")} reviewed; ${labels.calibrating.toLocaleString()} can calibrate a gate.`));
}

export async function dashboardView() {
  const element = h("div.stack");
  const admin = me.role === "admin";

  async function change(method, path, body, done) {
    draw(await call(method, path, body));
    notify(done);
  }

  function draw(dashboard) {
    const { auto_accept: status, switched_on: on, gate } = dashboard;
    const [tone, word, meaning] = STATUS[status];
    const auditing = dashboard.audit_share
      ? ` A random ${percent(dashboard.audit_share, 2)} of dictations is audited.`
      : " Nothing is audited, so nothing checks that the bound holds.";
    const flip = () => change("PUT", "/v1/auto-accept", { enabled: !on }, `The switch is ${on ? "off" : "on"}.`);
    const reload = () => change("POST", "/v1/model/reload", undefined, "The model folder was read again.");
    fill(element,
      h("h1", null, "Dashboard"),
      dashboard.drift && h("p.banner.doubt", null, sentence(dashboard.drift)),
      h("section.card.padded.row", null,
        h("div.grow", null,
          h("div.row", null, h("h2", null, "Auto-accept"), tag(tone, word),
            dashboard.stopped_at && h("span.soft", null, `since ${when(dashboard.stopped_at)}`)),
          h("p.soft", null, meaning, status === "on" && auditing)),
        (on || admin) && h("button", { onclick: flip }, on ? "Turn auto-accept off" : "Turn auto-accept on")),
      figures(dashboard),
      h("section.card.padded.row", null,
        h("div.grow", null,
          h("h2", null, `Model ${dashboard.model}`),
          h("p.soft.lines", null, [...(gate?.description ?? []), ...dashboard.notices].join("\n"))),
        admin && h("button", { onclick: reload }, "Reload the model")));
  }

  draw(await call("GET", "/v1/dashboard"));
  return { element };
}
