// Keeps the connection, and puts each of its events on the page.

import * as draw from "./draw.js";
import { Entry } from "./entry.js";

const mostScrollback = 1000;
const pingEvery = 20_000;
const ways = { n: "north", e: "east", s: "south", w: "west" };

const byId = (id) => document.getElementById(id);
const log = byId("log");
const entry = new Entry(send);

let socket;
let retries = 0;
let dismissed = false;
let unanswered = false;
let scrolling = false;
let wordsOnly = false;

function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  return true;
}

function show(made) {
  (scrolling ? byId("scroll") : log).append(made);
}

const handlers = {
  line(line) {
    show(draw.line(line));
    const answers = line.spans.filter((span) => span.style === "question" && span.command);
    if (answers.length) byId("choices").replaceChildren(...answers.map((span) => draw.button("question", span.command, span.command)));
  },
  art: (art) => show(wordsOnly ? draw.sentence(art.words, art.style) : draw.art(art)),
  map: (map) => show(wordsOnly ? draw.sentence(map.words) : draw.map(map)),
  prompt(prompt) {
    // A label that changes is not read out, so a question is also announced.
    if (entry.setPrompt(prompt) && !prompt.text.startsWith("HP:")) byId("asked").textContent = prompt.text;
  },
  echo({ prompt, text }) {
    show(draw.element("p", "echo", prompt + text));
    entry.remember(text);
  },
  completions(completions) {
    const choices = entry.complete(completions);
    if (choices.length) show(draw.sentence(choices.join(", "), "faint"));
  },
  scroll(open) {
    scrolling = open;
    byId("scroll").replaceChildren();
    if (open) byId("choices").replaceChildren();
  },
  display({ colour, screen_reader: screenReader, width }) {
    wordsOnly = screenReader === "on";
    document.body.classList.toggle("colourless", colour === "off");
    log.style.setProperty("--width", width ? `${width}ch` : "");
  },
  // The token lasts as long as the tab, so each tab can be its own character.
  token: (token) => sessionStorage.setItem("token", token),
  close() {
    dismissed = true;
    byId("choices").replaceChildren();
  },
  vitals({ hp, maxhp }) {
    const health = byId("health");
    health.textContent = "\u2665\uFE0E".repeat(hp) + "\u2661".repeat(maxhp - hp);
    health.setAttribute("aria-label", `Health: ${hp} of ${maxhp}`);
    for (const id of ["health", "panels", "toggle"]) byId(id).hidden = false;
  },
  room({ name, exits }) {
    document.title = `${name} - barnmud`;
    const choices = byId("choices");
    const hadFocus = choices.contains(document.activeElement);
    choices.replaceChildren(...Object.keys(exits).map((way) => draw.button("exit", ways[way], ways[way])));
    if (hadFocus) choices.firstChild?.focus();
  },
  players({ names, more }) {
    const here = names.map((name) => draw.button("name", name, `look ${name}`));
    draw.fillList(byId("players"), more ? [...here, `and ${more} more`] : here, "Nobody else");
  },
  items({ location, items }) {
    const verb = location === "room" ? "get" : "look";
    const label = ({ name, count }) => (count > 1 ? `${name} (x${count})` : name);
    draw.fillList(byId(location), items.map((item) => draw.button("item", label(item), `${verb} ${item.name}`)), "Nothing");
  },
  chart(chart) {
    byId("area").textContent = chart.area;
    byId("chart").replaceChildren(draw.map(chart));
  },
};

function receive(events) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
  for (const event of events) {
    for (const [kind, value] of Object.entries(event)) handlers[kind]?.(value);
  }
  while (log.childElementCount > mostScrollback) log.firstChild.remove();
  if (following || events.some((event) => event.echo)) log.scrollTop = log.scrollHeight;
}

function showLink(text, offerButton = false) {
  byId("link-text").textContent = text;
  byId("reconnect").hidden = !offerButton;
}

function connect() {
  dismissed = unanswered = false;
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => send({ hello: sessionStorage.getItem("token") ?? "" });
  socket.onmessage = ({ data }) => {
    retries = 0;
    unanswered = false;
    showLink("");
    receive(JSON.parse(data));
  };
  socket.onclose = ({ reason }) => lose(reason);
}

function lose(reason) {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  handlers.scroll(false);
  // Two tabs that each came back by themselves would take turns for ever.
  if (dismissed || reason) return showLink(reason || "The connection is closed.", true);
  showLink("The connection dropped. Trying again...");
  setTimeout(connect, Math.min(15_000, 250 * 2 ** retries++));
}

// A phone that changes network leaves a socket that looks open and is not.
setInterval(() => {
  if (unanswered && socket.onclose) lose("");
  else unanswered = send({ ping: true });
}, pingEvery);

document.addEventListener("click", ({ target, pointerType }) => {
  const command = target.closest("button")?.dataset.command;
  if (!command || entry.secret) return;
  send({ line: command });
  // On a phone, focus would raise the keyboard over the game. From the keyboard,
  // the exits keep it, as they are the one list that is still there afterwards.
  if (pointerType === "mouse" || (!pointerType && !target.closest("#choices"))) entry.focus();
});
byId("reconnect").addEventListener("click", () => {
  showLink("Connecting...");
  connect();
  entry.focus();
});
byId("toggle").addEventListener("click", ({ target }) => {
  target.setAttribute("aria-expanded", byId("panels").classList.toggle("open"));
});
new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);

connect();
