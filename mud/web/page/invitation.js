// What another page asks of the game by its link: #tonight, #play=mia/moon, #try=moon, and
// #build or #build=moon for a visitor who must sign in first.

/**
 * @typedef {object} Invitation
 * @property {string} purpose What signing in is for.
 * @property {string} [command] What to type once that is done.
 * @property {string} [page] Where to go instead.
 * @property {string} [draft] The adventure that its author is trying.
 */

// Anyone can write a link, so a name has nothing that could start a second command.
const name = "[\\p{L}\\p{M}\\p{N}_'-]{1,80}";
const shapes = new RegExp(`^#(?:tonight|play=(?<path>${name}/${name})|try=(?<draft>${name})|(?<build>build)(?:=(?<work>${name}))?)$`, "u");

/** @returns {Invitation | undefined} */
export function invitation() {
  let found;
  try {
    found = shapes.exec(decodeURIComponent(location.hash));
  } catch {
    return undefined;
  }
  if (!found) return undefined;
  const { path, draft, build, work } = found.groups ?? {};
  if (path) return { purpose: `play ${path}`, command: `play ${path}` };
  if (draft) return { purpose: `try ${draft}`, command: `build try ${draft}`, draft };
  if (build) return { purpose: "build", page: work ? benchOf(work) : "build" };
  return { purpose: "play tonight's house", command: "play tonight" };
}

/** @param {string} work */
export const benchOf = (work) => `build#${encodeURIComponent(work)}`;
