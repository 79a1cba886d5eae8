// What the server has said of itself in the page: its world's name and its public address.

const { world = "", site = "" } = document.documentElement.dataset;

export { world };

/**
 * An address to give to others. A page that was reached by the public name knows the scheme and
 * port best, and one that was reached by another, such as localhost, takes the server's word.
 * @param {string} path from the site's root
 */
export function publicLink(path) {
  const root = site && new URL(site).hostname !== location.hostname ? site : location.href;
  return new URL(path, root).href;
}
