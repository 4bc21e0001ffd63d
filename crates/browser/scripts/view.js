// Puts a page of the engine's in the window, with the styles, pictures and script that a server would have sent after it.

import { withText } from "../../web/src/assets/dom.js";

/** @import { Ask } from "./engine.js" */
/** @import { Edition } from "./main.js" */

/** Pictures are made this far before they are scrolled to. */
const AHEAD = "300px";

/** @type {Map<string, string>} */
const pictures = new Map();

/**
 * @param {Element} element
 * @param {string} attribute
 */
const fileOf = (element, attribute) => element.getAttribute(attribute)?.split("/").at(-1) ?? "";

/**
 * @param {Edition} edition
 * @param {string[]} files
 */
function useStyles({ styles }, files) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(files.map((file) => styles[file] ?? "").join(""));
  document.adoptedStyleSheets = [sheet];
}

/**
 * A picture that cannot be made leaves its card with just its words.
 * @param {HTMLImageElement} image
 * @param {Ask} ask
 * @param {AbortSignal} signal
 */
async function draw(image, ask, signal) {
  const address = `/${image.dataset.picture}`;
  if (!pictures.has(address)) {
    const response = await ask(address, { signal }).catch(() => null);
    if (!response?.ok) return;
    pictures.set(address, URL.createObjectURL(await response.blob()));
  }
  image.src = pictures.get(address) ?? "";
}

/**
 * @param {Document} page
 * @param {Edition} edition
 * @param {Ask} ask
 * @param {AbortSignal} signal
 */
function takeOverPictures(page, { icon }, ask, signal) {
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        void draw(/** @type {HTMLImageElement} */ (target), ask, signal);
      }
    },
    { rootMargin: AHEAD },
  );
  signal.addEventListener("abort", () => watcher.disconnect());
  for (const image of [...page.images].filter((image) => image.hasAttribute("src"))) {
    if (fileOf(image, "src") === "icon.svg") {
      image.src = icon;
      continue;
    }
    image.dataset.picture = image.getAttribute("src") ?? "";
    image.removeAttribute("src");
    if (image.getAttribute("loading") === "lazy") watcher.observe(image);
    else void draw(image, ask, signal);
  }
}

/**
 * @param {string} html
 * @param {Edition} edition
 * @param {Ask} ask
 * @param {AbortSignal} signal It is aborted when the page is left.
 */
export function showPage(html, edition, ask, signal) {
  const [page, root] = [new DOMParser().parseFromString(html, "text/html"), document.documentElement];
  page.querySelectorAll("noscript").forEach((element) => element.remove());
  takeOverPictures(page, edition, ask, signal);
  const sheets = [...page.querySelectorAll("link[rel=stylesheet]")];
  useStyles(
    edition,
    sheets.map((link) => fileOf(link, "href")),
  );
  document.title = page.title;
  Object.assign(root, { lang: page.documentElement.lang, dir: page.dir, className: "" });
  page.body.append(...page.querySelectorAll("#translations"));
  document.body.replaceWith(page.body);
  for (const script of page.querySelectorAll("script[src]")) edition.scripts[fileOf(script, "src")]();
}

/** @param {Edition} edition */
export const languageOf = ({ words }) =>
  navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in words) ?? "en";

/**
 * Shows some words where there is no page. The engine may not be running, so they were taken from it by the build.
 * @param {Edition} edition
 * @param {string} id
 * @param {string} [way] These words lead to the first page.
 */
export function showNotice(edition, id, way) {
  const known = languageOf(edition);
  const [words, main] = [edition.words[known], document.createElement("main")];
  main.append(withText("h1", "mazepress"), Object.assign(withText("p", words[id]), { role: "status" }));
  if (way) main.append(Object.assign(withText("a", words[way]), { href: "#/" }));
  useStyles(edition, ["style.css"]);
  document.documentElement.lang = known;
  document.body.replaceWith(document.createElement("body"));
  document.body.append(Object.assign(main, { className: "prose", dir: known === "ar" ? "rtl" : "ltr" }));
}
