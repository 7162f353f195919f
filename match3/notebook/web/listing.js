// What the replay and the puzzle share. Strings always enter the page as text.

function element(tag, attributes = {}, ...children) {
  const drawn = ["svg", "g", "rect", "polygon", "path", "text"].includes(tag);
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const fill = (text, details) => text.replace(/\{(\w+)\}/g, (_, name) => details[name]);

const sentence = (text, details = {}) =>
  text.split("`").map((part, n) => element(n % 2 ? "code" : "span", {}, fill(part, details)));

const icon = (d) => element("svg", { viewBox: "0 0 16 16", class: "m3-icon", "aria-hidden": true }, element("path", { d }));

const KEYWORDS = "and|as|break|class|continue|def|elif|else|except|for|from|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|None|True|False";
const TOKENS = new RegExp(`(#.*)|("[^"]*"|'[^']*')|\\b(${KEYWORDS})\\b|\\b(\\d+)\\b`);

function coloured(line) {
  const kinds = ["plain", "comment", "string", "keyword", "number"];
  const parts = line.trimStart().split(TOKENS).map((text, n) => text && element("span", { class: `m3-${kinds[n % 5]}` }, text));
  return element("span", { class: "m3-source", style: `--indent:${line.length - line.trimStart().length}` }, ...parts.filter(Boolean));
}

// `onKey` returns whether it used the key.
function keepKeys(root, onKey) {
  holdKeys(root);
  root.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(event)) event.preventDefault();
  });
}
