/** One side, as a sentence refers to it. */
export interface Person {
  readonly subject: string;
  readonly object: string;
  /** Whether its verbs take an s. */
  readonly isNamed: boolean;
}

/** The side that acts, and its opponent. */
export interface People {
  readonly mover: Person;
  readonly other: Person;
}

const YOU: Person = { subject: "you", object: "you", isNamed: false };
const THEY: Person = { subject: "they", object: "them", isNamed: false };

export const TO_THE_MOVER: People = { mover: YOU, other: THEY };
export const TO_THE_OPPONENT: People = { mover: THEY, other: YOU };

export function named(mover: string, other: string): People {
  const person = (name: string): Person => ({ subject: name, object: name, isNamed: true });
  return { mover: person(mover), other: person(other) };
}

/** The verb alone, in the person's form. */
export function verbOf({ isNamed }: Person, verb: string): string {
  if (!isNamed) return verb;
  return /(ch|ss)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

/** "you tackle", or "Ann tackles". */
export function does(person: Person, verb: string): string {
  return `${person.subject} ${verbOf(person, verb)}`;
}

/** A name keeps its own case at the start. */
export function sentence(text: string, { mover, other }: People): string {
  const startsWithName = [mover, other].some(
    (each) => each.isNamed && text.startsWith(`${each.subject} `),
  );
  return `${startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1)}.`;
}
