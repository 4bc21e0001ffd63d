// What is asked of the server: the form's values, and beside them what only the script holds.

import { Problem, asProblem, post } from "./api.js";
import { asAddress, fromAddress, holdWhole, shrunk } from "./files.js";
import { host } from "./host.js";
import { only } from "./only.js";
import { currentPack } from "./pack.js";
import { fullSizeMask, mask } from "./picture.js";
import { usesNames } from "./pupil-rows.js";
import { nameThePupil, readyPupils } from "./pupils.js";
import { readyItems } from "./questions.js";
import { kind, values } from "./settings.js";
import { say } from "./words.js";

/** @typedef {import("./host.js").Call} Call */
/** @typedef {import("./settings.js").Values} Values */

/** A job file may say what kind of file it makes, which is kept for when it is saved again. */
const OF_THE_OUTPUT = ["format", "page", "dpi", "width", "zip_format", "zip_by"];

/** @type {Record<string, ReturnType<typeof holdWhole>>} */
const files = {};

/**
 * @param {string} route
 * @param {Values} more
 * @param {Call} [call]
 */
function askToSolve(route, more, call) {
  const file = files.maze.content;
  if (!file) throw new Problem({ message: say("choose-a-maze-file"), field: "file", code: "needed" });
  const named = Object.entries({ ...values(), ...more }).filter(([name]) => name !== "idea");
  const query = new URLSearchParams(named.map(([name, value]) => [name === "finish" ? "goal" : name, value]));
  return post(`${route.replace("sheets", "solve")}?${query}`, fromAddress(file.address), call);
}

/**
 * A code leaves out a name, a picture or questions. This lists what the tab holds that might be what it lacks.
 * @param {string} lacking
 * @param {object[] | null} pupils
 * @returns {Promise<[string, unknown][]>}
 */
async function offersForCode(lacking, pupils) {
  if (lacking === "mask") return [mask(), await fullSizeMask()].map((own) => ["mask", own]);
  return lacking === "items" ? [["items", await readyItems()]] : [["pupils", pupils]];
}

/**
 * @param {(body: object) => Promise<Response>} send
 * @param {Record<string, unknown>} body
 * @param {object[] | null} pupils
 */
async function askByCode(send, body, pupils) {
  for (const tried = new Set(); ;) {
    try {
      return await send(body);
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "missing_shape") throw error;
      const offers = await offersForCode(error.field, pupils);
      const offer = offers.find(
        ([name, value], place) => value && !tried.has(name + place) && tried.add(name + place),
      );
      if (!offer) throw error;
      body = { ...body, [offer[0]]: offer[1] };
    }
  }
}

/**
 * A site may fail to fetch a font. If one name needs it, that is the same as a name which no font has.
 * @param {Problem} problem
 * @param {{name: string, blank?: boolean}[]} pupils
 * @param {Call} call
 */
async function findNameWithNoFont(problem, pupils, { signal }) {
  for (const [place, { name, blank }] of pupils.entries()) {
    if (blank || /^\p{ASCII}*$/u.test(name)) continue;
    const tried = post("sheets.svg?preset=starter", JSON.stringify({ pupils: [name] }), { signal });
    if (
      await tried.then(
        () => false,
        (error) => asProblem(error).code === problem.code,
      )
    )
      return void Object.assign(problem, { field: `pupils[${place}].name`, code: "missing_glyph" });
  }
}

/**
 * The preview, the thumbnails and the PDF all come from here, so they cannot differ.
 * @param {string} route
 * @param {Values} [more]
 * @param {Call} [call]
 */
export async function ask(route, more = {}, call = {}) {
  if (kind === "solve") return askToSolve(route, more, call);
  const everyone = await readyPupils();
  const [chosen, pupils] = [values(), everyone.length > 0 ? everyone : null];
  delete chosen.pack;
  const pack = Object.entries(currentPack() ?? {}).filter(
    ([name]) => route === "job.toml" || !OF_THE_OUTPUT.includes(name),
  );
  const send = (/** @type {object} */ body) =>
    post(`${route}?${new URLSearchParams({ ...chosen, ...more })}`, JSON.stringify(body), call);
  const body = {
    pupils: kind === "codes" && !usesNames() ? null : pupils,
    only: only(),
    mask: chosen.outline === "own" ? mask() : null,
    items: chosen.subject === "own" ? await readyItems() : null,
    logo: files.logo.content?.address,
    cover_picture: document.getElementById("cover-file") && files.cover.content?.address,
    link: chosen.qr ? host.link() : null,
    ...Object.fromEntries(pack),
  };
  try {
    return await (kind === "codes" ? askByCode(send, body, pupils) : send(body));
  } catch (error) {
    const problem = asProblem(error);
    if (["part", "lost"].includes(problem.code)) await findNameWithNoFont(problem, everyone, call);
    nameThePupil(problem);
    throw problem;
  }
}

/**
 * A logo is tried on a plain sheet first, so that a file that will not do never replaces one that does.
 * @param {File} file
 */
async function triedAsLogo(file) {
  const logo = await shrunk(file);
  await post("sheets.svg?preset=starter", JSON.stringify({ logo: await asAddress(logo) }));
  return logo;
}

/**
 * This does the same for a cover's picture, which keeps every pixel.
 * @param {File} file
 */
async function triedAsCover(file) {
  await post("sheets.svg?preset=starter", JSON.stringify({ cover_picture: await asAddress(file) }));
  return file;
}

/**
 * Takes a job file's pictures in place of any that the tab holds.
 * @param {Record<string, string | undefined>} pictures Each is in base64.
 * @param {string} name
 */
export function holdPictures(pictures, name) {
  for (const [key, address] of Object.entries(pictures)) files[key].set(address ? { name, address } : null);
}

/** @param {() => unknown} onChange */
export function setUpOrder(onChange) {
  files.logo = holdWhole("logo", triedAsLogo, onChange);
  files.cover = holdWhole("cover", triedAsCover, onChange);
  files.maze = holdWhole("maze", (file) => file, onChange);
}
