// Numbers and times as a nurse reads them.

export const percent = (share, digits = 0) => `${+(share * 100).toFixed(digits)}%`;
export const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const patientName = (dictation) => dictation.patient ?? dictation.reference ?? "No patient given";

/** A bare date has no zone and no hour, so it must not be moved into the browser's. */
export const when = (time) => new Date(time).toLocaleString([], {
  day: "numeric", month: "short",
  ...(time.includes("T") ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } : { timeZone: "UTC" }),
});
