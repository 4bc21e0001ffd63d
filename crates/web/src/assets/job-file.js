// The whole job as one file, with its class and its set number.

import { asProblem, post } from "./api.js";
import { element, saveFile, whenPressed } from "./dom.js";
import { whenChosen } from "./files.js";
import { host } from "./host.js";
import { forgetOnly, setOnly } from "./only.js";
import { ask, holdPictures } from "./order.js";
import { hasRows } from "./pack.js";
import { insistOn } from "./problems.js";
import { takeClass } from "./pupils.js";
import { showValue } from "./row.js";
import { takePack } from "./rows.js";
import { choose, controls, idea, usual, values } from "./settings.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {{job: import("./pack.js").Options, files: string[], name?: string, before?: Opened}} Opened
 *   One with no name is the job that the page had before a file was opened.
 */

/** @type {Opened | undefined} */
let replaced;

/**
 * Says whether a control now has the value.
 * @param {string} name
 * @param {unknown} value
 */
function putInForm(name, value) {
  const pieces = [value].flat();
  const isPlain = (/** @type {unknown} */ piece) =>
    typeof piece !== "object" && !(pieces.length > 1 && String(piece).includes(","));
  if (!pieces.every(isPlain)) return false;
  const [text, control] = [pieces.join(), controls().find((own) => own.name === name)];
  if (control instanceof HTMLSelectElement) showValue(control, text);
  else choose(name, text);
  const isTaken = values()[name] === text;
  if (!isTaken) choose(name, usual[name] ?? "");
  return isTaken;
}

/** @param {Opened} opened */
function take({ job: { parts, only, logo, cover_picture: cover, ...options }, files, name = "", before }) {
  replaced = before;
  element("undo-job").hidden = !before;
  const kept = options.seed ? [] : ["seed"];
  for (const own of controls().filter((own) => ![...kept, "idea"].includes(own.name)))
    choose(own.name, usual[own.name] ?? "");
  holdPictures({ logo, cover }, name);
  if ((options.pupils || !name) && takeClass(options.pupils ?? [])) delete options.pupils;
  forgetOnly();
  if (only) setOnly(only.join(", "));
  const others = Object.entries(options).filter(([option, value]) => !putInForm(option, value));
  takePack({ ...Object.fromEntries(others), parts });
  const notes = [
    say("opened-file", { name }),
    ...files.map((file) => say("it-names-another-file", { name: file })),
    ...(others.length > 0
      ? [say("the-file-also-sets", { names: others.map(([option]) => option).join(", ") })]
      : []),
  ];
  element("job-note").textContent = name ? notes.join(" ") : "";
}

/**
 * @param {Blob} file
 * @returns {Promise<Opened>}
 */
const read = async (file) => (await post("job", file)).json();

/** @param {File} file */
async function open(file) {
  const opened = await read(file);
  // A job that has a fault in it cannot be saved, and so cannot be brought back.
  const before = await ask("job.toml")
    .then(async (answer) => read(await answer.blob()))
    .catch(() => undefined);
  show({ ...opened, name: file.name, before });
}

/**
 * Says whether this page took the job. Otherwise the page is being left, and must not write its address again.
 * @param {Opened} opened
 */
function show(opened) {
  const own = opened.job.book ? "book" : "term";
  if (own !== idea && keep("opened", opened)) {
    host.reopen(new URLSearchParams({ idea: own }));
    return false;
  }
  keep("opened", null);
  take(opened);
  return true;
}

async function save() {
  try {
    const title = (values().title ?? "").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
    const name = `${[title.slice(0, 60) || "mazepress", values().dates].filter(Boolean).join("-")}.toml`;
    saveFile(await (await ask("job.toml")).blob(), name);
    element("job-note").textContent = say("saved-as", { name });
  } catch (error) {
    insistOn(asProblem(error));
  }
}

/** @param {() => unknown} onChange */
export function setUpJobFile(onChange) {
  if (!hasRows) return;
  whenChosen("job", open, onChange);
  whenPressed("save-job", save);
  whenPressed("undo-job", () => {
    if (!replaced || !show(replaced)) return;
    element("save-job").focus();
    onChange();
  });
  const opened = recall("opened");
  keep("opened", null);
  if (opened) take(opened);
}
