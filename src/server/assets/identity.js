// Who is who after the list of names has been edited. Nothing here touches the page.

/**
 * @typedef {{preset?: string | null, word?: string | null, skill?: string | null, language?: string | null,
 *   blank?: boolean}} Details
 * @typedef {{name: string, listed: Details, own: Details}} Pupil `listed` is what the list says, and `own` is
 *   what the teacher has set beside the name.
 * @typedef {{linesAfter: number, isKeystroke: boolean, isUndo: boolean}} Edit `linesAfter` counts the lines
 *   after the caret, which the edit did not touch.
 */

/** A name is taken to be another spelling of one that starts with this many of the same letters. */
const SHARED_LETTERS = 3;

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

/** @param {string} name */
const start = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().slice(0, SHARED_LETTERS);

/**
 * A word may be a nickname. Like a language, it must never pass to another child.
 * @param {Pupil} pupil
 * @param {string} name
 * @returns {Pupil}
 */
function renamed({ name: before, listed, own: { preset, skill, word, language } }, name) {
  return {
    name,
    listed,
    own: start(before) === start(name) ? { preset, skill, word, language } : { preset, skill },
  };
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
  if (isOneChanged && !found.includes(current[place])) {
    const isRenamed = names.length > 1 || isKeystroke || start(names[0]) === start(current[0].name);
    if (isRenamed) return found.with(place, renamed(current[place], names[place]));
  }

  // A name that is typed letter by letter is a new pupil, even while it spells an earlier one's.
  const findings = (isKeystroke ? [] : history).map((list) => match(names, list, linesAfter));
  const isMostlyKnown = (/** @type {unknown[]} */ own) => known(own) * 2 > names.length;
  // A name that is typed in front of another shares its line until Enter parts them.
  const isParted =
    names.length === current.length + 1 && known(found) === names.length - 2 && !found[place + 1];
  const isAnotherClass = known(found) * 2 < Math.max(Math.min(current.length, names.length), 1);
  if (isAnotherClass && !isParted) return findings.find(isMostlyKnown) ?? [];

  // A line that was cut is in the list before this one.
  const lastList = findings[0] && isMostlyKnown(findings[0]) ? history[0] : [];
  const gone = isParted ? history.flat() : lastList;
  return names.map((name, index) => {
    const isCut = (/** @type {Pupil} */ pupil) =>
      pupil.name === name && !found.some((other) => other?.own === pupil.own);
    return (found[index] ??= gone.find(isCut));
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
