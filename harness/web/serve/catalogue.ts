import type { Confinement } from "../../run/sandbox.js";
import type { Machine } from "./edition.js";
import { refusal } from "./refusal.js";
import { ServedAssignment } from "./served-assignment.js";

const POLL_MILLIS = 1000;
const IDLE_MILLIS = 5 * 60_000;

/** The assignments of one server. The one that was used last stays warm, and others give their memory back when idle. */
export class Catalogue {
  readonly assignments: ServedAssignment[] = [];
  private readonly usedAt = new Map<ServedAssignment, number>();

  static async open(
    typed: readonly string[],
    sandbox: Confinement,
    settings: Omit<Machine, "confinement">,
  ): Promise<Catalogue> {
    const catalogue = new Catalogue();
    const { assignments } = catalogue;
    const confinement = (): Confinement => ({
      ...sandbox,
      hidden: [...sandbox.hidden, ...assignments.flatMap(({ paths }) => paths)],
    });
    for (const argument of new Set(typed))
      assignments.push(await ServedAssignment.open(argument, { ...settings, confinement }, assignments));
    await catalogue.use(assignments[0]?.name ?? "").edition.warmUp();
    setInterval(() => catalogue.tend(), POLL_MILLIS).unref();
    return catalogue;
  }

  /** Throws a refusal if there is none of that name. */
  use(name: string): ServedAssignment {
    const found = this.assignments.find((each) => each.name === name);
    if (!found) {
      const names = this.assignments.map((each) => each.name).join(", ");
      throw refusal(
        404,
        `There is no assignment called ${name}. This server has ${names}. If yours was renamed, reload the page.`,
      );
    }
    this.usedAt.set(found, Date.now());
    return found;
  }

  private tend(): void {
    const latest = Math.max(...this.usedAt.values());
    for (const [each, at] of this.usedAt)
      if (at < latest && Date.now() - at > IDLE_MILLIS) each.edition.release();
    for (const each of this.assignments) void each.poll();
  }
}
