import type { Identity } from "../../model/submission.js";
import { matcherFor } from "./match.js";
import type { Gradebook, Person } from "./open.js";

/** What a gradebook adds to a download. */
export interface Roster {
  /** By submission, what its students' rows say. */
  readonly listings: ReadonlyMap<string, Pick<Identity, "aliases" | "sections">>;
  /** The students whom no submission could belong to. */
  readonly absent: readonly Identity[];
}

export function rosterOf(gradebook: Gradebook, identities: readonly Identity[]): Roster {
  const matchesOf = matcherFor(gradebook);
  const present = new Set<Person>();
  const listings = new Map<string, Pick<Identity, "aliases" | "sections">>();
  for (const identity of identities) {
    const matches = matchesOf(identity);
    const people = matches.flatMap((match) => ("person" in match ? match.person : []));
    const possible = matches.flatMap((match) => (match.kind === "ambiguous" ? match.candidates : []));
    for (const person of [...people, ...possible]) present.add(person);
    const aliases = people.flatMap(({ keys }) => Object.values(keys));
    const sections = [...new Set(people.flatMap(({ section }) => section || []))];
    if (people.length > 0)
      listings.set(identity.id, { aliases, sections: sections.length > 0 ? sections : undefined });
  }
  const absent = gradebook.people
    .filter((person) => !present.has(person))
    .map(({ keys, name }): Identity => {
      const id = String(keys.lmsId ?? keys.username ?? keys.studentId ?? keys.email);
      return { id, name: name || id, system: gradebook.format.system, students: [{ name, ...keys }] };
    });
  return { listings, absent };
}
