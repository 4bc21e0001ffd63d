// Who is who after the list of names has been edited. Nothing here touches the page.

import { folded } from "./dom.js";

/**
 * @typedef {{preset?: string | null, word?: string | null, skill?: string | null, language?: string | null,
 *   blank?: boolean}} Details
 * @typedef {{name: string, listed: Details, own: Details}} Pupil `listed` is what the list says, and `own` is
 *   what the teacher has set beside the name.
 * @typedef {{linesAfter: number, isKeystroke: boolean, isUndo: boolean}} Edit `linesAfter` counts the lines
 *   after the caret, which the edit did not touch.
 */

/** A name that is being typed in stays its pupil's while it starts with this many of the same letters. */
const SHARED_LETTERS = 3;
/** Comparing more spellings than this would hold up the page. */
const MOST_PAIRS = 10_000;

/**
 * Finds each name in an earlier list. Pupils of one name are told apart by which side of the edit they are on.
 * @param {string[]} names
 * @param {Pupil[]} earlier
 * @param {number} linesAfter
 * @returns {(Pupil | undefined)[]}
 */
function match(names, earlier, linesAfter) {
  const [left, found] = [[...earlier], names.map(() => /** @type {Pupil | undefined} */ (undefined))];
  let [first, last] = [0, names.length - 1];
  const isLastSame = () => first <= last && left.at(-1)?.name === names[last];
  while (names.length - last <= linesAfter && isLastSame()) found[last--] = left.pop();
  while (first <= last && left[0]?.name === names[first]) found[first++] = left.shift();
  while (isLastSame()) found[last--] = left.pop();
  for (; first <= last; first++) {
    const place = left.findIndex((pupil) => pupil.name === names[first]);
    if (place >= 0) [found[first]] = left.splice(place, 1);
  }
  return found;
}

/** @param {unknown[]} found */
const known = (found) => found.filter(Boolean).length;

/**
 * Says whether two names differ only in their accents, by an ending or a word that is added, or in one letter.
 * @param {string[]} names
 */
function isRespelt(...names) {
  const [short, long] = names.map(folded).sort((one, other) => one.length - other.length);
  if (long.startsWith(short) || long.endsWith(` ${short}`)) return true;
  const same = short.split("").findIndex((letter, place) => letter !== long[place]);
  const isOneLetter = [same, same + 1].some((from) => short.slice(from) === long.slice(same + 1));
  return isOneLetter && long.length >= SHARED_LETTERS;
}

/**
 * Gives what a pupil keeps when only their line has changed, or nothing if it now names another child.
 * @param {Pupil} pupil
 * @param {string[]} names
 * @param {number} place
 * @param {boolean} isKeystroke
 * @returns {Pupil | undefined}
 */
function renamed(pupil, names, place, isKeystroke) {
  const [before, name] = [pupil.name, names[place]];
  const [start, newStart] = [before, name].map((own) => folded(own).slice(0, SHARED_LETTERS));
  const isTypedIn = isKeystroke && (start === newStart || name.endsWith(before) || before.endsWith(name));
  if (isTypedIn || isRespelt(before, name)) return pupil;
  // One of two with a name may be given any other. A word may be a nickname, so like a language it does not go along.
  const { preset, skill } = pupil.own;
  return names.includes(before) ? { ...pupil, own: { preset, skill } } : undefined;
}

/**
 * Gives the earlier pupil that each name stands for, if any.
 * @param {string[]} names
 * @param {Pupil[]} current
 * @param {Pupil[][]} history These are the lists before the current one, latest first.
 * @param {Edit} edit
 * @returns {(Pupil | undefined)[]}
 */
export function identify(names, current, history, { linesAfter, isKeystroke, isUndo }) {
  const isSame = (/** @type {Pupil[]} */ list) =>
    list.map((pupil) => pupil.name).join("\n") === names.join("\n");
  const undone = isUndo && !isSame(current) && history.find(isSame);
  if (undone) return undone;

  const found = match(names, current, linesAfter);
  const place = found.indexOf(undefined);
  const isOneChanged = names.length === current.length && known(found) === names.length - 1;
  const kept =
    isOneChanged && !found.includes(current[place]) && renamed(current[place], names, place, isKeystroke);
  if (kept) return found.with(place, kept);

  // A name that is typed letter by letter is a new pupil, even while it spells an earlier one's.
  const findings = (isKeystroke ? [] : history).map((list) => match(names, list, linesAfter));
  const isMostlyKnown = (/** @type {unknown[]} */ own) => known(own) * 2 > names.length;
  // A name that is typed in front of another shares its line until Enter parts them.
  const isParted =
    names.length === current.length + 1 && known(found) === names.length - 2 && !found[place + 1];
  const respelt = () => (isKeystroke || isParted ? found : withRespellings(names, current, found));
  const isAnotherClass = known(respelt()) * 2 < Math.max(Math.min(current.length, names.length), 1);
  if (isAnotherClass && !isParted) return findings.find(isMostlyKnown) ?? [];

  // A line that was cut is in the list before this one.
  const lastList = findings[0] && isMostlyKnown(findings[0]) ? history[0] : [];
  const gone = isParted ? history.flat() : lastList;
  names.forEach((name, index) => {
    const isCut = (/** @type {Pupil} */ pupil) =>
      pupil.name === name && !found.some((other) => other?.own === pupil.own);
    found[index] ??= gone.find(isCut);
  });
  return respelt();
}

/**
 * Pairs a new name with a pupil who has gone, where each could be a spelling of the other and of nobody else.
 * @param {string[]} names
 * @param {Pupil[]} current
 * @param {(Pupil | undefined)[]} found
 */
function withRespellings(names, current, found) {
  const [gone, fresh] = [
    current.filter((pupil) => !found.includes(pupil)),
    names.filter((_, place) => !found[place]),
  ];
  if (gone.length * fresh.length > MOST_PAIRS) return found;
  return names.map((name, place) => {
    if (found[place]) return found[place];
    const like = gone.filter((pupil) => isRespelt(pupil.name, name));
    const isSure = like.length === 1 && fresh.filter((own) => isRespelt(like[0].name, own)).length === 1;
    return isSure ? like[0] : undefined;
  });
}

/**
 * What the teacher set beside a name stands until the list itself says something new.
 * @param {string} name
 * @param {Details} listed
 * @param {Pupil | undefined} earlier
 * @returns {Pupil}
 */
export function continued(name, listed, earlier) {
  const own = earlier?.own ?? {};
  for (const key of /** @type {const} */ (["preset", "word", "skill", "language"])) {
    if (listed[key] && listed[key] !== earlier?.listed[key]) delete own[key];
  }
  return { name, listed, own };
}

/**
 * @param {Pupil} pupil
 * @returns {Details}
 */
export const detailsOf = ({ listed, own }) => ({
  ...listed,
  ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
});
