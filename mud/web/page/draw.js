// Turns the world's messages into elements. Text only ever goes in as text.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// A button that types a command. play.js listens for the click.
export function button(className, text, command) {
  const made = element("button", className, text);
  made.type = "button";
  made.dataset.command = command;
  return made;
}

export function line({ spans, hang }) {
  // The quotes that set a command apart in plain text would dangle at a line's end.
  const quotes = (span, i) => span.text === "'" && [spans[i - 1], spans[i + 1]].some((beside) => beside?.style === "command");
  const paragraph = element("p", "", ...spans.filter((span, i) => !quotes(span, i)).map(({ text, style, command }) => {
    if (!command) return element("span", style, text);
    const link = button(style, text, command);
    // The panels repeat what is current, so Tab need not wade through the past.
    link.tabIndex = -1;
    return link;
  }));
  paragraph.style.setProperty("--hang", hang ?? 0);
  return paragraph;
}

export function sentence(text, style) {
  return line({ spans: [{ text, style }] });
}

function picture(made, words, columns) {
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", words);
  made.style.setProperty("--columns", columns);
  return made;
}

export function art({ rows, words, style }) {
  const columns = Math.max(...rows.map((row) => row.length));
  return picture(element("pre", `art ${style ?? ""}`, rows.join("\n")), words, columns);
}

export function map({ cells, words }) {
  if (!cells) return sentence("No map shows this place.", "faint");
  const west = Math.min(...cells.map((cell) => cell.x));
  const north = Math.min(...cells.map((cell) => cell.y));
  const drawn = cells.map(({ x, y, title, ways, you, party, danger }) => {
    const mark = you ? "@ " : party ? "+ " : danger ? "! " : "";
    const cell = element("div", "cell", mark + title, ...ways.flatMap((open, way) => (open ? element("i", `way${way}`) : [])));
    cell.classList.toggle("you", Boolean(you));
    cell.classList.toggle("party", Boolean(party));
    cell.classList.toggle("danger", Boolean(danger));
    cell.title = [title, ...(party ?? [])].join(", ");
    cell.style.setProperty("--column", x - west + 1);
    cell.style.setProperty("--row", y - north + 1);
    return cell;
  });
  return picture(element("div", "map", ...drawn), words, Math.max(...cells.map((cell) => cell.x)) - west + 1);
}

export function fillList(list, entries, none) {
  const shown = entries.length ? entries : [element("span", "faint", none)];
  list.replaceChildren(...shown.map((entry) => element("li", "", entry)));
}
