// Building the page. Strings only ever become text nodes, so markup in a dictation stays text.

/** h("a.button", {href, onclick}, ...children). Children that are null, false or "" are dropped. */
export function h(selector, attributes, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false && child !== "") element.append(child);
  }
}

export function icon(outline) {
  const [svg, path] = ["svg", "path"].map((name) =>
    document.createElementNS("http://www.w3.org/2000/svg", name));
  svg.setAttribute("viewBox", "0 0 20 20");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

export const tag = (tone, text) => h(`span.tag.${tone}`, null, text);

let fading;

/** A line at the top of the window. A problem stays until the next notice or page. */
export function notify(text, tone = "info") {
  const notice = document.getElementById("notice");
  notice.className = `banner ${tone}`;
  notice.textContent = text;
  clearTimeout(fading);
  if (tone !== "critical") fading = setTimeout(() => (notice.textContent = ""), 5000);
}

export function clearProblem() {
  if (document.querySelector("#notice.critical")) notify("");
}
