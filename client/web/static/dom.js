// Every node on the page is built here, from text and attributes. Nothing is ever parsed as HTML.

const SVG = "http://www.w3.org/2000/svg";

export const find = (id) => document.getElementById(id);

/** el("a.more", {href}, "text"): a tag with classes, its properties, and children. Empty children are left out. */
export function el(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  if (classes.length) node.classList.add(...classes);
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.classList.add("icon");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
}

/** A link to a web or mail address. Anything else, such as `javascript:`, gives only its label. */
export function link(address, ...label) {
  const safe = /^(https?:\/\/|mailto:)/i.test(address ?? "");
  const properties = { href: address, title: address, target: "_blank", rel: "noopener noreferrer nofollow" };
  return safe ? el("a", properties, ...label) : el("span", {}, ...label);
}

export function save({ filename, mediaType, content }) {
  const href = URL.createObjectURL(new Blob([content], { type: mediaType }));
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadButton = (file) => el("button.action", { onclick: () => save(file) }, icon("download"), file.label);

export const chips = (questions, ask) => questions.map((text) => el("button.chip", { onclick: () => ask(text) }, text));
