// The crate `web`, asked as a server would be.

import { today } from "../../web/src/assets/dom.js";
import { Lane } from "./lane.js";
import { Parts, WHOLE_ENGINE } from "./parts.js";

/** @import { Call } from "../../web/src/assets/host.js" */
/** @import { Edition } from "./main.js" */
/** @import { Packs } from "./packed.js" */

/** A larger body is cut here, which is still enough for the engine to refuse it. */
const MOST_BYTES = 40_000_000;
/** The rest of the engine is fetched this long after a preview, or after the first page if none is asked for. */
const PAUSE_MS = { preview: 1000, page: 8000 };
const HEADING_FONT = "Andika-Bold.ttf";
/** Small pictures have a worker of their own, so that they never hold up a preview. */
const SMALL_PICTURES = /^\/(pictures|page\/thumbnails)\b/;

/** @param {BodyInit} body */
const bytesOf = async (body) =>
  new Uint8Array(await new Response(body instanceof Blob ? body.slice(0, MOST_BYTES) : body).arrayBuffer());

/**
 * @param {Edition} edition
 * @param {Packs} packs
 */
export async function startEngine(edition, packs) {
  const [parts, { isOneFile }] = [await Parts.gather(edition, packs), edition];
  document.fonts.add(new FontFace("Andika", parts.fonts.get(HEADING_FONT) ?? "", { weight: "700" }));
  const lanes = [0, 1].map(() => new Lane(parts));

  /**
   * @param {string} address
   * @param {Call & {body?: BodyInit, accept?: string}} request It is posted if it has a body.
   */
  return async (address, { body, accept = "*/*", ...call }) => {
    const languages = navigator.languages.join();
    const bytes = body === undefined ? undefined : await bytesOf(body);
    const lane = Number(SMALL_PICTURES.test(address));
    // A long file goes on being made while the teacher does something else.
    if (lanes[lane].running?.onProgress) lanes[lane] = lanes[lane].handOver();
    const answer = await lanes[lane].ask(
      { address, body: bytes, accept, languages, today: today(), isOneFile },
      call,
    );
    // The teacher will soon want a PDF. A pupil who only plays never needs the rest of the engine.
    const pause = address.startsWith("/page/") ? PAUSE_MS.preview : address === "/" && PAUSE_MS.page;
    if (pause) setTimeout(() => parts.fetch(WHOLE_ENGINE).catch(() => {}), pause);
    return answer;
  };
}

/** @typedef {Awaited<ReturnType<typeof startEngine>>} Ask */
