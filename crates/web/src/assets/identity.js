// Who is who after the list of names has been edited. Nothing here touches the page.

import { folded } from "./dom.js";

/**
 * @typedef {{preset?: string | null, word?: string | null, skill?: string | null, language?: string | null,
 *   blank?: boolean, id?: string}} Details
 * @typedef {{name: string, listed: Details, own: Details, was?: Pupil}} Pupil `listed` is what the list says, and
 *   `own` is what the teacher has set beside the name. `was` is who had the line before the teacher typed in it.
 * @typedef {{linesAfter: number, isKeystroke: boolean, isUndo: boolean}} Edit `linesAfter` counts the lines
 *   after the caret, which the edit did not touch.
 */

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
 * Says whether a word becomes another by one letter added, changed or swapped with the next.
 * @param {string} short
 * @param {string} long
 * @param {boolean} mayChange
 */
function isOneSlip(short, long, mayChange) {
  const at = [...long].findIndex((_, place) => long[place] !== short[place]);
  const isSwapped = short.slice(at) === long[at + 1] + long[at] + long.slice(at + 2);
  const isChanged = mayChange && short.slice(at + 1) === long.slice(at + 1) && short.length === long.length;
  return short.slice(at) === long.slice(at + 1) || isSwapped || isChanged;
}

/**
 * Says whether two names are surely one child's: they differ in accents, by later words, or by one slip. A given name
 * with another beginning or ending is another name, as Jan is to Dan and Mario to Maria.
 * @param {string[]} names
 */
function isRespelt(...names) {
  const [short, long] = names.map(folded).sort((one, other) => one.length - other.length);
  const [given, otherGiven] = [short, long].map((name) => name.split(" ")[0]);
  const hasEnds = given[0] === otherGiven[0] && given.at(-1) === otherGiven.at(-1);
  const hasSurname = short.split(" ").slice(1).join("").length > 2;
  return (given === otherGiven && long.startsWith(short)) || (hasEnds && isOneSlip(short, long, hasSurname));
}

/**
 * Gives what a line keeps when only its name has changed. That is judged against the name that it had before the
 * typing began, since one name can be turned into any other a letter at a time.
 * @param {Pupil} pupil
 * @param {string[]} names
 * @param {number} place
 * @returns {Pupil}
 */
function renamed(pupil, names, place) {
  const [was, name] = [pupil.was ?? pupil, names[place]];
  // One of two with a name may have it lengthened, to tell them apart.
  const isSame = isRespelt(was.name, name) || (names.includes(was.name) && name.startsWith(was.name));
  return { name: pupil.name, listed: was.listed, own: isSame ? was.own : {}, was };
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
  if (isOneChanged && !found.includes(current[place]))
    return found.with(place, renamed(current[place], names, place));

  // A name that is typed letter by letter is a new pupil, even while it spells an earlier one's.
  const findings = (isKeystroke ? [] : history).map((list) => match(names, list, linesAfter));
  const isMostlyKnown = (/** @type {unknown[]} */ own, /** @type {number} */ age) =>
    known(own) * 2 > Math.max(names.length, history[age].length);
  // A name that is typed in front of another shares its line until Enter parts them.
  const isParted =
    names.length === current.length + 1 && known(found) === names.length - 2 && !found[place + 1];
  const respelt = () => (isKeystroke || isParted ? found : withRespellings(names, current, found));
  const isAnotherClass = known(respelt()) * 2 < Math.max(Math.min(current.length, names.length), 1);
  if (isAnotherClass && !isParted) return findings.find(isMostlyKnown) ?? [];

  // A line that was cut is in the list before this one.
  const lastList = findings[0] && isMostlyKnown(findings[0], 0) ? history[0] : [];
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
  return { name, listed, own, was: earlier?.was };
}

/**
 * @param {Pupil} pupil
 * @returns {Details}
 */
export const detailsOf = ({ listed, own }) => ({
  ...listed,
  ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
});
