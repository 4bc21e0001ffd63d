// The pages of a set, small. A long set shows the run of pages that the preview is in.

import { buttonFor, element, find, maybe, showIn, withText } from "./dom.js";
import { wait } from "./host.js";
import { ask } from "./order.js";
import { say } from "./words.js";

const RUN = 40;
/** The server sends this many at a time. */
const BATCH = 8;
/** One sheet and its key are not a set. */
const FEWEST = 3;
/** The pictures wait this long, in case another change follows. */
const PAUSE_MS = 300;
const strip = element("thumbnails");

let request = new AbortController();
/** This is the first page of the run that is shown, or 0 if the set has changed since. */
let shownFrom = 0;

export function outdateThumbnails() {
  request.abort();
  shownFrom = 0;
}

export function hideThumbnails() {
  outdateThumbnails();
  strip.hidden = true;
}

/**
 * A picture that fails to come leaves a numbered blank, which still leads to its page.
 * @param {number} first
 * @param {AbortSignal} signal
 */
async function fetchBatch(first, signal) {
  const pictures = await ask("thumbnails", { page: String(first) }, { signal })
    .then((response) => response.formData())
    .catch(() => new FormData());
  if (signal.aborted) return;
  for (const [page, picture] of pictures) {
    const image = maybe(`[data-page="${page}"] img`, HTMLImageElement, strip);
    if (image && picture instanceof Blob) showIn(image, picture);
  }
}

/**
 * Fetches the pictures of a run as they come into view.
 * @param {number} first
 */
async function fetchRun(first) {
  request.abort();
  const { signal } = (request = new AbortController());
  await wait(PAUSE_MS);
  if (signal.aborted) return;
  const asked = new Set();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const page = Number(target.getAttribute("data-page"));
      const start = page - ((page - 1) % BATCH);
      if (page >= first && page < first + RUN && !asked.has(start)) void fetchBatch(start, signal);
      asked.add(start);
    }
  });
  for (const thumbnail of strip.children) watcher.observe(thumbnail);
  signal.addEventListener("abort", () => watcher.disconnect());
}

/**
 * @param {number} first
 * @param {number} pages
 * @param {(page: number) => unknown} turnTo
 */
function layOut(first, pages, turnTo) {
  const last = Math.min(first + RUN - 1, pages);
  /** @param {number} page */
  const thumbnail = (page) => {
    const made = buttonFor("", () => turnTo(page));
    made.ariaLabel = say("page-of", { page, pages });
    made.dataset.page = String(page);
    const image = Object.assign(document.createElement("img"), { alt: "", hidden: true });
    made.append(
      image,
      withText("span", page < first ? `… ${page}` : page > last ? `${page} …` : String(page)),
    );
    return made;
  };
  for (const image of strip.querySelectorAll("img")) showIn(image, null);
  const [from, to] = [Math.max(first - 1, 1), Math.min(last + 1, pages)];
  strip.replaceChildren(...Array.from({ length: to - from + 1 }, (_, place) => thumbnail(from + place)));
}

/**
 * @param {number} page
 * @param {number} pages
 * @param {(page: number) => unknown} turnTo
 */
export function showThumbnails(page, pages, turnTo) {
  if (pages < FEWEST) return hideThumbnails();
  const [first, hadFocus] = [page - ((page - 1) % RUN), strip.contains(document.activeElement)];
  strip.hidden = false;
  if (first !== shownFrom) {
    layOut((shownFrom = first), pages, turnTo);
    void fetchRun(first);
  }
  const current = find(`[data-page="${page}"]`, HTMLElement, strip);
  // The pager reaches every page, so a keyboard need not pass through them all here.
  for (const own of strip.querySelectorAll("button")) {
    own.tabIndex = own === current ? 0 : -1;
    own.setAttribute("aria-current", String(own === current));
  }
  strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}
