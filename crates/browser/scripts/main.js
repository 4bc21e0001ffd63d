// Where both editions start. `dist/build` calls this with all that it has gathered.

import { startEngine } from "./engine.js";
import { failureOf } from "./failure.js";
import { setUpOffline } from "./offline.js";
import { Packs } from "./packed.js";
import { languageOf, showNotice } from "./view.js";
import { Visits } from "./visits.js";

/**
 * @typedef {object} Edition
 * @property {boolean} isOneFile
 * @property {Record<string, import("./packed.js").Packed>} packed The one file has none beside it.
 * @property {string[]} firstFonts Nearly every sheet needs these.
 * @property {string} worker This is its script.
 * @property {Record<string, () => void>} scripts Each runs the script of one kind of page afresh.
 * @property {Record<string, string>} styles
 * @property {string} icon
 * @property {Record<string, Record<string, string>>} words These are the notices, in each language.
 */

const LICENCES = "licences.txt";
/** @type {Record<string, string>} */
const NOTICES = { part: "launch-cannot-fetch", lost: "a-file-of-the-site-is-missing" };

/** @param {Edition} edition */
export async function start(edition) {
  if (!edition.isOneFile && location.protocol === "file:") return showNotice(edition, "launch-needs-a-host");
  const packs = new Packs(edition.packed);
  // The whole engine has every language's words in it.
  const toKeep = Object.entries(edition.packed).flatMap(([name, file]) =>
    name.endsWith(".json") ? [] : file,
  );
  const onShown = edition.isOneFile
    ? () => {}
    : setUpOffline(toKeep, edition.words[languageOf(edition)][NOTICES.lost]);
  showNotice(edition, "launch-opening");
  try {
    // Of all that the page uses, browsers took this up last.
    AbortSignal.any([]);
    const askEngine = await startEngine(edition, packs);
    const headers = {
      "Content-Type": "text/plain",
      "Content-Disposition": `attachment; filename="${LICENCES}"`,
    };
    /** @type {import("./engine.js").Ask} */
    const ask = async (address, request) =>
      address === `/${LICENCES}`
        ? new Response(await packs.unpack(LICENCES), { headers })
        : askEngine(address, request);
    await new Visits(edition, ask, onShown).start();
  } catch (error) {
    showNotice(edition, NOTICES[failureOf(error)] ?? "launch-cannot-run");
  }
}
