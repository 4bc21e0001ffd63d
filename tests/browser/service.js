// The server under test, asked through its API, which shares no code with the page's script.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @typedef {{code: string, cells: number[][], passages: number[][], par_route: number[], route: number[],
 *   stats: {par: number}}} Sheet
 */

export const baseURL = process.env.MAZEPRESS_URL ?? assert.fail("MAZEPRESS_URL is not set");

/** @param {string} name */
export function program(name) {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return places.find(existsSync) ?? assert.fail(`${name} is not on PATH`);
}

/**
 * @param {string} query
 * @returns {Promise<Sheet>}
 */
export const sheetOf = async (query) =>
  (await (await fetch(`${baseURL}v1/sheets.json?${query}`)).json()).sheets[0];

/**
 * Fails unless a file is the PDF that the API gives for some options. The seed is 1 unless they say otherwise.
 * @param {Buffer} file
 * @param {object} options
 */
export async function checkIsPdfOf(file, options) {
  const body = JSON.stringify({ seed: 1, ...options });
  const wanted = await fetch(`${baseURL}v1/sheets.pdf`, { method: "POST", body });
  assert.ok(wanted.ok && file.equals(Buffer.from(await wanted.arrayBuffer())), `not the PDF of ${body}`);
}
