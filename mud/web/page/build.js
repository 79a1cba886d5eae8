// The page for building: shows the list or the adventure that the address names, and
// does what the toolbar asks.

import { Refusal, request, signIn, workRoute } from "./build-api.js";
import { Bench } from "./build-bench.js";
import { ask, sentenceOf, toast } from "./build-dialog.js";
import { askForNew, create, drawShelf, nameFor, share } from "./build-shelf.js";
import { Stash } from "./build-stash.js";
import { byId, inputById } from "./draw.js";
import { kept } from "./kept.js";
import { world } from "./site.js";

/** @import {Desk} from "./build-desk.js" */
/** @import {Draft, Outcome, Shelf} from "./build-types.js" */

const retryPause = 2000;
const bench = new Bench();
/** @type {Shelf | undefined} */
let shelf;
/** Counts the addresses shown, so that a late answer for an earlier one is dropped. */
let visits = 0;

/** The game's page signs the visitor in, and sends them back. */
const goAndSignIn = () => location.replace(`./#build${location.hash.replace("#", "=")}`);

async function show() {
  const visit = ++visits;
  const name = location.hash.slice(1);
  try {
    await bench.desk?.settle();
    if (name) {
      shelf ??= /** @type {Shelf} */ (await request("GET", "works"));
      const draft = await fetchDraft(decodeURIComponent(name));
      if (visit !== visits) return;
      bench.example = shelf.example;
      turnTo("bench");
      bench.open(draft);
    } else {
      /** @type {Shelf} */
      const found = await request("GET", "works");
      if (visit !== visits) return;
      bench.close();
      document.title = `Build - ${world}`;
      drawShelf((shelf = found));
      turnTo("shelf");
      if (visit === 1 && !found.works.length) void askForNew(found);
    }
  } catch (error) {
    if (visit !== visits || (error instanceof Refusal && error.status === 401)) return;
    toast(sentenceOf(error));
    if (error instanceof Refusal && error.passing) setTimeout(() => visit === visits && void show(), retryPause);
    else if (name) location.replace("#");
  }
}

/**
 * One that has been deleted opens empty if this browser has unsaved text of it, to be brought back.
 * @param {string} name
 * @returns {Promise<Draft>}
 */
async function fetchDraft(name) {
  try {
    return await request("GET", workRoute(name));
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404 && new Stash(name).leftovers().length)) throw error;
    const plays = { tried: 0, won: 0 };
    return { text: "", work: { name, path: name, title: "", state: "draft", reason: "", open: false, ahead: true, revision: 0, canUndo: false, canRedo: false, plays } };
  }
}

/** @param {"shelf" | "bench"} shown */
function turnTo(shown) {
  for (const id of ["shelf", "bench"]) byId(id).hidden = id !== shown;
}

/**
 * Has a button act on the open adventure.
 * @param {string} id
 * @param {(desk: Desk) => Promise<unknown>} action
 */
function command(id, action) {
  byId(id).onclick = () => bench.desk && void action(bench.desk).catch((error) => toast(sentenceOf(error)));
}

/** @param {Desk} desk */
async function save(desk) {
  if (!(await desk.settle())) throw new Error(`It is not saved yet. ${desk.trouble}`);
  return workRoute(desk.draft.work.name);
}

/** @param {Desk} desk */
async function tryIt(desk) {
  await save(desk);
  location.assign(`./#try=${encodeURIComponent(desk.draft.work.name)}`);
}

let publishing = false;

/** @param {Desk} desk */
async function publish(desk) {
  if (publishing) return;
  publishing = true;
  byId("publish").ariaDisabled = "true";
  try {
    const route = await save(desk);
    await desk.refresh();
    const { work } = desk.draft;
    if (work.state === "open" && !work.ahead) return void share(work, "Share it");
    void announce(await request("POST", `${route}/publish`));
    await desk.refresh();
  } finally {
    publishing = false;
    byId("publish").ariaDisabled = "false";
  }
}

/** @param {Outcome} outcome */
async function announce({ work, published, text, verdict }) {
  bench.judge(verdict);
  if (work.state === "open" && published) return share(work, "Published!");
  if (verdict.publishable) return ask({ title: work.state === "waiting" ? "Sent to an admin" : "It is not open", body: [text], answers: ["OK"] });
  const problem = verdict.problems.find(({ level }) => level === "error") ?? verdict.problems[0];
  const body = [`First, ${problem ? "mend this" : "look at this"}: ${problem?.text ?? verdict.summary}`, ...(work.open ? ["Players still have the last version that worked."] : [])];
  if ((await ask({ title: "It cannot be published yet", body, answers: ["Show me"], cancel: "Close" })) && problem) bench.goTo(problem);
}

/** @param {Desk} desk */
async function download(desk) {
  await desk.settle();
  const href = URL.createObjectURL(new Blob([desk.text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: `${desk.draft.work.name}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Desk} desk */
async function unpublish(desk) {
  await request("POST", `${workRoute(desk.draft.work.name)}/unpublish`);
  await desk.refresh();
  toast("It is unpublished. You still have your draft.");
}

/** @param {Desk} desk */
function remove(desk) {
  const { name, path } = desk.draft.work;
  const act = async () => {
    await request("DELETE", workRoute(name));
    desk.discard();
    location.hash = "";
  };
  return ask({ title: `Delete ${path}?`, body: ["Its text and its board go for good, and Undo cannot bring them back."], answers: ["Delete it"], cancel: "Keep it", tone: "danger", act });
}

/** @param {Desk} desk */
async function more(desk) {
  const { work } = desk.draft;
  /** @type {Record<string, (desk: Desk) => unknown>} */
  const actions = {
    "Download the file": download,
    "Upload a file in its place": () => byId("file").click(),
    ...(work.open ? { "Share the link": () => share(work, "Share it") } : {}),
    ...(work.open || work.state === "waiting" ? { Unpublish: unpublish } : {}),
    "Delete…": remove,
  };
  await actions[await ask({ title: work.path, answers: Object.keys(actions), cancel: "Close", tone: "menu" })]?.(desk);
}

/**
 * The server reads the file, as it knows more encodings than a browser.
 * @param {File} file
 */
async function upload(file) {
  const { desk } = bench;
  /** @type {{text: string}} */
  const { text } = await request("POST", "decode", file);
  if (!desk) return create(nameFor(file.name.replace(/\.[^.]*$/, "")), text, []);
  desk.add({ ops: [], text });
  if (await desk.settle()) toast("Uploaded. Undo brings back what was here before.");
}

command("undo", (desk) => desk.travel("undo"));
command("redo", (desk) => desk.travel("redo"));
command("more", more);
command("try", tryIt);
command("publish", publish);
byId("new").onclick = () => shelf && void askForNew(shelf);
byId("upload-new").onclick = () => byId("file").click();
byId("file").onchange = async () => {
  const [file] = inputById("file").files ?? [];
  if (file) await upload(file).catch((error) => toast(sentenceOf(error)));
  inputById("file").value = "";
};

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
  const key = event.key.toLowerCase();
  // A field has its own undo.
  const inField = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
  if (key === "s") void bench.desk?.settle();
  else if (!inField && (key === "z" || key === "y")) byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
  else return;
  event.preventDefault();
});

addEventListener("beforeunload", (event) => bench.desk?.stashed === false && event.preventDefault());
addEventListener("hashchange", () => void show());
signIn.addEventListener("ended", async () => {
  const body = ["Sign in again, and you will come straight back. Your changes are kept."];
  await ask({ title: "Your sign-in has ended", body, answers: ["Sign in"], insists: true });
  goAndSignIn();
}, { once: true });

function hasStorage() {
  try {
    return Boolean(sessionStorage);
  } catch {
    return false;
  }
}

if (kept.token) void show();
else if (hasStorage()) goAndSignIn();
else void ask({ title: "This site's storage is blocked", body: ["Building needs it, to know who you are. Allow it and reload, or type build in the game."], answers: [], insists: true });
