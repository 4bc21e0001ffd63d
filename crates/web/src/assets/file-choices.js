// The menus that say which sheet of a workbook is read, and in which encoding a text is.

import { post } from "./api.js";
import { element, find } from "./dom.js";
import { values } from "./settings.js";
import { say } from "./words.js";

/**
 * @typedef {{sheet?: string, encoding?: string}} FileChoices
 * @typedef {{sheet?: string | null, sheets?: string[], warnings: import("./dom.js").Said[]}} Facts
 */

/** Each is listed with letters that it has, which a teacher can tell it by in any language. */
const ENCODINGS = [
  ["windows-1252", "é ñ ü ø (Windows)"],
  ["macintosh", "é ñ ü ø (Mac)"],
  ["windows-1250", "ł č ő ř (Windows)"],
  ["iso-8859-2", "ł č ő ř (ISO)"],
  ["windows-1254", "ğ ş ı"],
  ["windows-1257", "ā ė ų"],
  ["windows-1258", "ơ ư đ"],
  ["windows-1251", "Кириллица"],
  ["windows-1253", "Ελληνικά"],
  ["windows-1255", "עברית"],
  ["windows-1256", "العربية"],
  ["windows-874", "ไทย"],
  ["shift_jis", "日本語"],
  ["gbk", "简体中文"],
  ["big5", "繁體中文"],
  ["euc-kr", "한국어"],
];

/**
 * @param {string} id
 * @param {string[][]} entries Each is a value and its words.
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
export function fillMenu(id, entries, chosen, pick) {
  const menu = find(`#${id}`, HTMLSelectElement);
  menu.replaceChildren(...entries.map(([value, words]) => new Option(words, value)));
  menu.value = chosen;
  menu.oninput = (event) => {
    event.stopPropagation();
    pick(menu.value);
  };
}

/**
 * Shows each menu only where there is something to choose.
 * @param {string} name The menus' ids begin with this.
 * @param {Facts | null} facts
 * @param {FileChoices} choices
 * @param {(change: FileChoices) => void} choose
 */
export function showFileChoices(name, facts, choices, choose) {
  const sheets = (facts?.sheets ?? []).map((sheet) => [sheet, sheet]);
  const isGuessed = facts?.warnings.some((warning) => warning.code === "encoding_guess");
  fillMenu(`${name}-sheet`, sheets, facts?.sheet ?? "", (sheet) => choose({ sheet }));
  fillMenu(`${name}-encoding`, [["", say("work-it-out")], ...ENCODINGS], choices.encoding ?? "", (encoding) =>
    choose({ encoding }),
  );
  element(`${name}-sheet`).parentElement?.toggleAttribute("hidden", sheets.length < 2);
  element(`${name}-encoding`).parentElement?.toggleAttribute(
    "hidden",
    !facts || !(isGuessed || choices.encoding),
  );
}

/**
 * Has a list read. The sheets' language helps to guess its encoding.
 * @param {string} route
 * @param {Record<string, string>} choices
 * @param {BodyInit} body
 */
export const postList = (route, choices, body) =>
  post(`${route}?${new URLSearchParams({ ...choices, language: values().language ?? "" })}`, body);
