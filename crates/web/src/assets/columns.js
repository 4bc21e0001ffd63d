// A class list as a small table: the columns that were chosen are marked, and the rows that were left out are shown.

import { element, find, withText } from "./dom.js";
import { fillMenu } from "./file-choices.js";
import { say } from "./words.js";

/**
 * @typedef {{number: number, cells: string[], name: string | null,
 *   left_out: string | null}} Row
 * @typedef {{columns: number[], header_row: number | null, name_columns: number[], level_column: number | null,
 *   has_notes: boolean, sheet: string | null, sheets: string[], rows: Row[]}} Table
 * @typedef {{name_column?: string, level_column?: string, header_row?: string, keep_row?: string,
 *   exact_rows?: string, keep_notes?: string, sheet?: string, encoding?: string}} Choices
 * @typedef {(change: Choices) => void} Choose
 */

/** This many pupils are enough to show what each column holds. */
const SHOWN_PUPILS = 3;
/** The header may be chosen among this many rows. */
const HEADER_CHOICES = 12;

/**
 * @param {string} id The same button has the same id after the table is drawn again, so it can keep the focus.
 * @param {string} text
 * @param {string} label
 * @param {() => void} press
 */
function action(id, text, label, press) {
  const button = Object.assign(document.createElement("button"), { id, type: "button", ariaLabel: label });
  button.append(withText("bdi", text));
  button.addEventListener("click", press);
  return button;
}

/**
 * @param {Table} table
 * @param {number} column
 */
function titleOf(table, column) {
  const header = table.rows.find((row) => row.number === table.header_row);
  return header?.cells[table.columns.indexOf(column)] || say("column", { column });
}

/**
 * @param {Table} table
 * @param {number} column
 * @param {Choose} choose
 */
function heading(table, column, choose) {
  const [title, chosen] = [titleOf(table, column), table.name_columns];
  const cell = Object.assign(document.createElement("th"), { scope: "col" });
  const pick = action(`pick-${column}`, title, say("take-the-names-from", { title }), () =>
    choose({ name_column: String(column) }),
  );
  pick.ariaPressed = String(chosen.includes(column));
  cell.append(pick);
  if (chosen.length > 0 && !chosen.includes(column)) {
    const joined = [...chosen, column].join();
    cell.append(
      action(`add-${column}`, "+", say("add-to-the-names", { title }), () => choose({ name_column: joined })),
    );
  }
  return cell;
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {(number: number) => void} putBack
 */
function line(table, row, putBack) {
  const outcome = Object.assign(document.createElement("th"), { scope: "row" });
  if (!row.left_out) {
    outcome.append(withText("bdi", row.name ?? say("row", { number: row.number })));
  } else {
    outcome.append(withText("small", row.left_out));
    if (row.name) {
      outcome.append(
        action(`keep-${row.number}`, say("put-back"), say("put-back-name", { name: row.name }), () =>
          putBack(row.number),
        ),
      );
    }
  }
  const cells = row.cells.map((text, place) => {
    const cell = Object.assign(withText("td", text), { dir: "auto" });
    cell.classList.toggle("chosen", table.name_columns.includes(table.columns[place]));
    return cell;
  });
  const made = document.createElement("tr");
  made.classList.toggle("left-out", Boolean(row.left_out));
  made.append(outcome, ...cells);
  return made;
}

export function hideColumns() {
  element("reading").hidden = true;
  for (const part of ["thead tr", "tbody"]) find(`#reading ${part}`, HTMLElement).replaceChildren();
}

/**
 * @param {Table} table
 * @param {Choices} choices What the teacher has chosen so far.
 * @param {Choose} choose
 */
export function showColumns(table, choices, choose) {
  const kept = (choices.keep_row ?? "").split(",").filter(Boolean).map(Number);
  const body = table.rows.filter((row) => row.number !== table.header_row);
  const first = body.filter((row) => !row.left_out).slice(0, SHOWN_PUPILS);
  const others = body.filter((row) => !first.includes(row) && (row.left_out || kept.includes(row.number)));
  const shown = [...first, ...others];
  /** @param {number} number */
  const putBack = (number) => choose({ keep_row: [...kept, number].join() });

  const focused = document.activeElement?.closest("#reading table") ? document.activeElement.id : "";
  find("#reading thead tr", HTMLElement).replaceChildren(
    withText("th", say("prints-as")),
    ...table.columns.map((column) => heading(table, column, choose)),
  );
  find("#reading tbody", HTMLElement).replaceChildren(...shown.map((row) => line(table, row, putBack)));
  if (focused) (document.getElementById(focused) ?? find("#reading .sheet", HTMLElement)).focus();

  const headers = table.rows.filter(
    (row, place) => place < HEADER_CHOICES || row.number === table.header_row,
  );
  fillMenu(
    "header-row",
    [
      ["0", say("there-are-none")],
      ...headers.map((row) => entry(row.number, say("in-row", { number: row.number }))),
    ],
    String(table.header_row ?? 0),
    (row) => choose({ header_row: row }),
  );
  fillMenu(
    "level-column",
    [
      ["none", say("not-in-this-list")],
      ...table.columns.map((column) => entry(column, say("in", { title: titleOf(table, column) }))),
    ],
    String(table.level_column ?? "none"),
    (column) => choose({ level_column: column }),
  );
  element("reading").hidden = false;
}

/**
 * @param {number} value
 * @param {string} words
 * @returns {[string, string]}
 */
const entry = (value, words) => [String(value), words];
