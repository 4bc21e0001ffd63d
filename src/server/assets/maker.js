// The teacher's page: keeps the preview in step with the form, and fetches the PDF of the same request.

import { Problem, clearProblems, fileName, post, showProblem } from "./api.js";
import { button, element, find, inEnglish, saveFile, sentence } from "./dom.js";
import { logo, setUpLogo } from "./logo.js";
import { chooser, clearPicture, fullSizeMask, mask, readPicture, showTracing } from "./picture.js";
import { offerBlankLine, readyPupils, setUpPupils } from "./pupils.js";
import { setUpSkills, showSubject, skillOptions } from "./skills.js";
import { choose, field, form, kind, options, readAddress, showKind, writeAddress } from "./settings.js";
import { say } from "./words.js";

const TYPING_PAUSE_MS = 250;
const preview = find("#preview", HTMLImageElement);
// Names must stay out of the page's address, so this is not one of the form's named settings.
const only = find("#only", HTMLInputElement);
const mazeFile = find("#maze-file", HTMLInputElement);

let shown = { page: 1, pages: 1, counterpart: 0 };
let request = new AbortController();
let typing = 0;

/**
 * The preview and the PDF both come from here, so they cannot differ.
 * @param {string} format
 * @param {Record<string, string>} [more]
 * @param {AbortSignal} [signal]
 */
async function fetchSheets(format, more = {}, signal = undefined) {
  const { qr, finish, skill_topic: topic, subject, ...chosen } = { ...options(), ...more };
  if (kind() === "solve") {
    if (!mazeFile.files?.[0]) throw new Problem(say("Choose a maze file."), "file");
    const query = new URLSearchParams(finish ? { ...chosen, goal: finish } : chosen);
    return post(`v1/solve.${format}?${query}`, mazeFile.files[0], signal);
  }
  if (kind() === "codes" && !chosen.codes)
    throw new Problem(say("Type the code from the foot of a sheet."), "codes");
  const everyone = kind() === "codes" ? [] : await readyPupils();
  // A pupil's own skill belongs to the tab of skills, and would otherwise replace their maze.
  const pupils = everyone.map((pupil) => (subject ? pupil : { ...pupil, skill: undefined }));
  const isSet =
    kind() !== "tile_puzzle" &&
    (pupils.length > 1 || Number(chosen.count) > 1 || `${chosen.word_list}${chosen.secret}`.includes(",")) &&
    !chosen.same &&
    !chosen.bare &&
    !chosen.book;
  const spec = {
    keys_per_page: isSet && !["none", "after"].includes(chosen.keys) ? 4 : null,
    mask: chooser.closest("[data-off]") ? null : mask(),
    link: qr ? new URL(".", location.href).href : null,
    logo: await logo(),
    only: only.closest("[data-off]") ? null : only.value,
    pupils,
    topic,
    ...chosen,
    ...(subject ? await skillOptions() : {}),
  };
  try {
    return await post(`v1/sheets.${format}`, JSON.stringify(spec), signal);
  } catch (error) {
    const more = kind() === "codes" && error instanceof Problem && (await neededByCode(error.field));
    if (!more) throw error;
    return post(`v1/sheets.${format}`, JSON.stringify({ ...spec, ...more }), signal);
  }
}

/**
 * A code may have been made from the picture at its full size, from a pupil's name, or from what
 * the tab of skills holds.
 * @param {string} lacking
 */
async function neededByCode(lacking) {
  if (lacking === "mask") return fullSizeMask().then((mask) => mask && { mask });
  const pupils = await readyPupils();
  const owners = pupils.length > 0 ? { pupils } : null;
  if (lacking === "word" || lacking === "secret") return owners;
  if (lacking !== "skill" && lacking !== "items") return null;
  const brought = await skillOptions();
  return JSON.stringify(brought).includes("{name}") ? { ...brought, ...owners } : brought;
}

/** @param {Headers} headers */
function showPager(headers) {
  const [page, pages, key, puzzle] = ["Page", "Pages", "Key-Page", "Puzzle-Page"].map((name) =>
    Number(headers.get(`Mazepress-${name}`)),
  );
  shown = { page, pages, counterpart: key || puzzle };
  element("page-number").textContent = say("Page {page} of {pages}", { page, pages });
  preview.alt = say("A preview of page {page}", { page });
  button("previous").ariaDisabled = String(page === 1);
  button("next").ariaDisabled = String(page === pages);
  Object.assign(button("flip"), {
    textContent: puzzle ? say("Show the puzzle") : say("Show the key"),
    hidden: !shown.counterpart,
  });
  /** @type {{message: string}[]} */
  const notes = JSON.parse(decodeURIComponent(headers.get("Mazepress-Notes") ?? "[]"));
  element("notes").replaceChildren(
    ...notes.map((note) => inEnglish("li", sentence(note.message.replaceAll("_", " ")))),
  );
}

/** @param {AbortSignal} signal */
async function showOutcome(signal) {
  const { outcome, steps, reason } = await (await fetchSheets("json", {}, signal)).json();
  /** @type {Record<string, string>} */
  const words = {
    solved: say("Solved, by a route of {steps} steps.", { steps }),
    unreachable: say("No route leads from the start to the goal."),
    looped: say("This method goes round and round without reaching the goal."),
  };
  element("outcome").textContent = words[outcome] ?? say("This method cannot be used: {reason}.", { reason });
}

function showNothing() {
  preview.classList.add("stale");
  element("notes").replaceChildren();
}

async function update(page = 1) {
  clearTimeout(typing);
  request.abort();
  const { signal } = (request = new AbortController());
  showKind();
  writeAddress();
  button("new-mazes").hidden = !options().seed && ["daily", "codes", "solve"].includes(kind());
  element("outcome").textContent = "";
  element("qr-note").hidden = !options().qr || !/^(localhost|127\.|\[::1\])/.test(location.hostname);
  if ((kind() === "codes" && !options().codes) || (kind() === "solve" && !mazeFile.files?.[0])) {
    clearProblems();
    return showNothing();
  }
  try {
    const response = await fetchSheets("svg", { page: String(page) }, signal);
    const picture = await response.blob();
    signal.throwIfAborted();
    URL.revokeObjectURL(preview.src);
    preview.src = URL.createObjectURL(picture);
    preview.classList.remove("stale");
    clearProblems();
    showPager(response.headers);
    if (kind() === "solve") await showOutcome(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Problem && error.field === "page" && page > 1) return update();
    showNothing();
    showProblem(error);
    offerBlankLine(error, () => void update(page));
  }
}

/**
 * @param {HTMLButtonElement} pressed
 * @param {(file: Blob, name: string) => void} use
 * @param {() => Promise<Response>} [fetchFile]
 */
async function withFile(pressed, use, fetchFile = () => fetchSheets("pdf")) {
  if (pressed.ariaBusy === "true") return;
  pressed.ariaBusy = "true";
  try {
    const response = await fetchFile();
    use(await response.blob(), fileName(response));
  } catch (error) {
    showProblem(error);
    offerBlankLine(error, () => void update(shown.page));
    (document.querySelector("#field-error") ?? element("trouble")).scrollIntoView({ block: "center" });
  }
  pressed.ariaBusy = "false";
}

/**
 * A browser with no viewer of its own, as on most phones, gets the file instead.
 * @param {Blob} pdf
 * @param {string} name
 */
function print(pdf, name) {
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return saveFile(pdf, name);
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "unseen",
    title: say("Sheets to print"),
    tabIndex: -1,
    src: URL.createObjectURL(pdf),
  });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
    } catch {
      saveFile(pdf, name);
    }
  });
  document.body.append(frame);
}

/**
 * A maze has one shape, so the newest choice of topic, outline, words or picture replaces the others.
 * @param {string} name
 */
function keepOneShape(name) {
  const isCircle = name === "grid" && options().grid === "circle";
  if (name === "grid" && options().grid) choose("weave", "0");
  if (name === "weave" && options().weave) choose("grid", "square");
  if (!isCircle && !["topic", "outline", "word", "word_list", "mask"].includes(name)) return;
  if (name !== "outline") choose("outline", "rectangle");
  for (const other of ["topic", "word", "word_list"]) if (name !== other) choose(other, "");
  if (name !== "mask") clearPicture();
  if (!isCircle && options().grid === "circle") choose("grid", "square");
}

/** @param {File} file */
async function openPicture(file) {
  try {
    await readPicture(file);
    keepOneShape("mask");
    chooser.closest("details")?.setAttribute("open", "");
    await update();
  } catch (error) {
    showProblem(error, "mask");
  }
}

function updateSoon() {
  clearTimeout(typing);
  typing = window.setTimeout(update, TYPING_PAUSE_MS);
}

setUpSkills(updateSoon);
setUpLogo(() => update(shown.page));
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || target.type === "file")
    return;
  keepOneShape(target.name);
  if (target.name === "trace") void showTracing(target.value);
  clearTimeout(typing);
  if (target.name === "kind" && target.value === "codes") element("paper-and-keys").setAttribute("open", "");
  if (["text", "number"].includes(target.type)) updateSoon();
  else void update(target.name === "key_style" ? shown.page : 1);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void withFile(button("download"), saveFile);
});
form.noValidate = true;

const openRoster = setUpPupils(() => void update(shown.page));
chooser.addEventListener("change", () => chooser.files?.[0] && openPicture(chooser.files[0]));
mazeFile.addEventListener("change", () => update());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const files = event.dataTransfer?.files;
  if (!files?.[0]) return;
  event.preventDefault();
  if (kind() === "solve") {
    mazeFile.files = files;
    void update();
  } else if (event.target instanceof Element && event.target.closest("[data-field=logo]")) {
    const logoFile = find("#logo-file", HTMLInputElement);
    logoFile.files = files;
    logoFile.dispatchEvent(new Event("change"));
  } else if (event.target instanceof Element && event.target.closest("[data-field=items]")) {
    const itemsFile = find("#items-file", HTMLInputElement);
    itemsFile.files = files;
    itemsFile.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (
    files[0].type.startsWith("image/") ||
    (event.target instanceof Element && event.target.closest("#own-shape"))
  ) {
    void openPicture(files[0]);
  } else {
    openRoster(files[0]);
  }
});

/** @type {Record<string, () => unknown>} */
const actions = {
  print: () => withFile(button("print"), print),
  "save-picture": () => {
    const picture = { page: String(shown.page), width: find("#picture-width", HTMLInputElement).value };
    return withFile(button("save-picture"), saveFile, () => fetchSheets("png", picture));
  },
  previous: () => shown.page > 1 && update(shown.page - 1),
  next: () => shown.page < shown.pages && update(shown.page + 1),
  flip: () => update(shown.counterpart),
  "new-mazes": () => {
    field("seed").value = String(crypto.getRandomValues(new Uint32Array(1))[0]);
    return update(shown.page);
  },
  "use-names": () => {
    choose("word", "{name}");
    keepOneShape("word");
    return update();
  },
  "clear-mask": () => {
    clearPicture();
    return update();
  },
};
for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);

document.documentElement.classList.add("scripted");
readAddress();
showSubject();
void update();
