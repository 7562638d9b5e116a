/** Named values that several tabs and devices write. Of two notes with one name, the later wins. */

export type Note = { at: number; value: unknown };
export type Notes = Record<string, Note>;

/** The server keeps 8,000 bytes, so the oldest notes go once there are more characters than this. */
export const MOST_CHARACTERS = 6000;

const isNote = (note: unknown): note is Note =>
  typeof note === "object" && note !== null && "at" in note && typeof note.at === "number";

/** `stored` comes from storage, so whatever in it is not a note is ignored. */
export function merged(notes: Notes, stored: unknown): Notes {
  const latest = new Map(Object.entries(notes));
  for (const [name, note] of Object.entries(stored ?? {})) {
    if (isNote(note) && note.at > (latest.get(name)?.at ?? 0)) latest.set(name, note);
  }
  const newestFirst = [...latest].sort(([, a], [, b]) => b.at - a.at);
  while (JSON.stringify(newestFirst).length > MOST_CHARACTERS) newestFirst.pop();
  return Object.fromEntries(newestFirst);
}

/** The new note wins even over one from a device whose clock is ahead. */
export function withNote(notes: Notes, name: string, value: unknown, now: number): Notes {
  const at = Math.max(now, (notes[name]?.at ?? 0) + 1);
  return merged(notes, { [name]: { at, value } });
}
