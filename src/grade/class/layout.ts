// Works out how a class is laid out: which of its files and folders belong to which student.
import { basename, dirname, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { CannotTestError } from "../../judge/run/errors.js";
import type { Item } from "./file-tree.js";
import { canvasReaderFor, type Identity, moodleIdentity, type NameReader } from "./platforms.js";
import { everythingIn, holdsProgram, isProgram, programsAmong } from "./programs.js";

/** A file or folder that belongs to one student, and who that is. */
export type Claim = [item: Item, identity: Identity];
/** `group` tells apart the students of several groups, as in "g1/". */
type Entry = Item & { readonly group?: string };
export type Note = (text: string) => void;

/** The path itself, or the nearest folder above it, that has a Moodle name. */
export function moodlePathOf(path: string): string | undefined {
  if (moodleIdentity(basename(path))) return path;
  return dirname(path) === path ? undefined : moodlePathOf(dirname(path));
}

const moodleOwnerOf = ({ path }: Item): Identity | undefined =>
  moodleIdentity(basename(moodlePathOf(resolve(path)) ?? "").normalize());
const nameOf = ({ group = "", name }: Entry): string => group + name.replace(/\.zip$/i, "");
const entriesOf = ({ contents = [] }: Item, group = ""): Entry[] => contents.map((item) => ({ ...item, group }));
export const passedOver = ({ shownPath }: Item): string =>
  `Passed over ${printable(shownPath)}, which is not a program.`;

function isDownload(item: Item, canvasIdentity: NameReader): boolean {
  if (everythingIn(item).some(({ name }) => moodleIdentity(name))) return true;
  // A student's own file can look like one of Canvas's by chance.
  const { contents = [] } = item;
  return contents.length > (item.isZip ? 0 : 1) && contents.every(({ name }) => canvasIdentity(name));
}

/** Whether a folder's only program lies directly in it, or it holds nothing that could be a student's. */
function isOneStudent({ contents = [] }: Item, canvasIdentity: NameReader): boolean {
  const programs = programsAmong(contents.flatMap(everythingIn));
  if (programs.length === 0) return contents.every((item) => !item.contents && !canvasIdentity(item.name));
  return programs.length === 1 && contents.includes(programs[0]) && !programs[0].contents;
}

const holdsOnlyFolders = ({ contents = [] }: Item): boolean =>
  contents.some((item) => item.contents) && contents.every((item) => item.contents || !isProgram(item));

/**
 * A folder or zip that stands alone is opened, unless its only program lies directly in it. Several are groups, and
 * are all opened, if each holds folders with no program beside them, and one has programs in two of its folders.
 */
function claimsAmong(entries: readonly Entry[], canvasIdentity: NameReader, note: Note): Claim[] {
  const [claims, folders]: [Claim[], Entry[]] = [[], []];
  for (const entry of entries) {
    // The name of a whole class can look like one of Canvas's by chance.
    const isClass = isDownload(entry, canvasIdentity) || (entries.length === 1 && !isOneStudent(entry, canvasIdentity));
    const identity = moodleOwnerOf(entry) ?? (isClass ? undefined : canvasIdentity(entry.name));
    if (identity) claims.push([entry, identity]);
    else if (isDownload(entry, canvasIdentity))
      claims.push(...claimsAmong(entriesOf(entry, entry.group), canvasIdentity, note));
    else if (entry.contents) folders.push(entry);
    else if (isProgram(entry)) claims.push([entry, { name: nameOf(entry) }]);
    else note(passedOver(entry));
  }
  const shown = printable(folders.map(({ shownPath }) => shownPath).join(", "));
  if (folders.length === 1 && claims.length === 0 && !isOneStudent(folders[0], canvasIdentity)) {
    note(`Opened ${shown}, to find the students in it.`);
    return claimsAmong(entriesOf(folders[0], folders[0].group), canvasIdentity, note);
  }
  if (folders.every(holdsOnlyFolders) && folders.some((folder) => entriesOf(folder).filter(holdsProgram).length > 1)) {
    note(`Read as groups of students: ${shown}.`);
    const members = folders.flatMap((folder) => entriesOf(folder, `${nameOf(folder)}/`));
    return [...claims, ...claimsAmong(members, canvasIdentity, note)];
  }
  const which = folders.length === 1 ? shown : `each of ${folders.length} folders and zips`;
  if (folders.length > 0) note(`Read ${which} as one student's work.`);
  return [...claims, ...folders.map((folder): Claim => [folder, { name: nameOf(folder) }])];
}

/** Names can look like Canvas's by chance. In a download most do, they are several people's, and no number has two owners. */
function areFromCanvas(neighbours: readonly Item[], canvasIdentity: NameReader): boolean {
  const named = neighbours.flatMap(({ name }) => canvasIdentity(name) ?? []);
  const count = (key: (identity: Identity) => string | undefined): number => new Set(named.map(key)).size;
  return (
    2 * named.length > neighbours.length &&
    count(({ name, number }) => (name === "anon" ? number : name)) > 1 &&
    count(({ name, number }) => `${name} ${number}`) === count(({ number }) => number)
  );
}

/** Decides the platform once, for the whole class. Gives nothing if the items are plain files, from neither platform. */
export function claimsIn(items: readonly Item[], note: Note): Claim[] | undefined {
  const all = items.flatMap(everythingIn);
  const canvasIdentity = canvasReaderFor(all.map(({ name }) => name));
  if (all.some(moodleOwnerOf)) {
    const download = items.find(
      (item) => !everythingIn(item).some(moodleOwnerOf) && areFromCanvas(item.contents ?? [], canvasIdentity),
    );
    if (!download) return claimsAmong(items, () => undefined, note);
    throw new CannotTestError(
      `${printable(download.shownPath)} is from Canvas, and the rest from Moodle`,
      "Grade each on its own.",
    );
  }
  const places = [items, ...all.map(({ contents = [] }) => contents)].filter((place) =>
    place.some(({ name }) => canvasIdentity(name)),
  );
  const isOneSubmission = places.length === 1 && programsAmong(all).length <= 1;
  if (isOneSubmission || places.some((place) => areFromCanvas(place, canvasIdentity)))
    return claimsAmong(items, canvasIdentity, note);
  return items.some(({ contents }) => contents) ? claimsAmong(items, () => undefined, note) : undefined;
}
