import { rememberedFor } from "../../../model/remembered.js";
import type { Fact } from "../facts/facts.js";
import { added, type Bag, gainsIn } from "./bags.js";
import type { Dial, Turning } from "./dials.js";

/** What one option shows: a value, or two in a row, as a card's rank and suit are. */
export type Face = readonly string[];

/** The faces of one kind of dial, by option. A kind has several where it is put to several uses, or added to a sum. */
export type Faces = ReadonlyMap<number, Face>;

/** So many games may be spent on learning the faces that one kind of dial shows in one place. */
const STUDY = 100;
const MOST_USES = 24;

/** What turning dials has taught about one program. */
export class Memory {
  constructor(
    private readonly steps: number,
    private readonly faces = new Map<string, readonly Faces[]>(),
    private readonly studied = new Map<string, number>(),
    /** For each dial, the earliest fact that it has changed. */
    private readonly leads = new Map<string, number>(),
    /** The places in which a dial has shown before anywhere else. A total is seldom among them. */
    private readonly direct = new Set<string>(),
    /** The messages at which wandering has got further than reason. */
    private readonly tangled = new Set<string | undefined>(),
    /** By kind of dial and message, what each option has brought into the message, and in how many turnings. */
    private readonly brought = new Map<string, ReadonlyMap<number, { bag: Bag; times: number }>>(),
  ) {}

  copy(): Memory {
    return new Memory(
      this.steps,
      new Map(this.faces),
      new Map(this.studied),
      new Map(this.leads),
      new Set(this.direct),
      new Set(this.tangled),
      new Map(this.brought),
    );
  }

  /** Takes in the facts of a game before and after one dial was turned. */
  noteChange({ id }: Dial, before: readonly Fact[], after: readonly Fact[]): void {
    const at = before.findIndex(({ text }, n) => text !== after[n]?.text);
    if (at < 0) return;
    this.leads.set(id, Math.min(at, this.leadOf(id) ?? at));
    this.direct.add((before[at] as Fact).place);
  }

  /** Takes in what one turning has added to a message, and taken from it. */
  noteBags([dial, option]: Turning, message: string, change: Bag): void {
    const key = kindOf(dial) + message;
    const own = new Map(this.brought.get(key));
    for (const [each, sign] of [
      [dial, -1],
      [{ ...dial, option }, 1],
    ] as const) {
      const { bag, times } = own.get(this.keyOf(each)) ?? { bag: new Map(), times: 0 };
      own.set(this.keyOf(each), {
        bag: added(bag, gainsIn(added(new Map(), change, sign)), 1),
        times: times + 1,
      });
    }
    this.brought.set(key, own);
  }

  /** For each option of a dial, how often it brings each value into a message, from 0 to 1. */
  sharesOf(dial: Dial, message: string): ReadonlyMap<number, Bag> {
    return sharesIn(this.brought.get(kindOf(dial) + message) ?? NOTHING);
  }

  leadOf(id: string): number | undefined {
    return this.leads.get(id);
  }

  isDirect({ place }: Fact): boolean {
    return this.direct.has(place);
  }

  noteTangled(message: string | undefined): void {
    this.tangled.add(message);
  }

  isTangled(message: string | undefined): boolean {
    return this.tangled.has(message);
  }

  isWorthStudying(dial: Dial, { place }: Fact): boolean {
    return (this.studied.get(kindOf(dial) + place) ?? 0) < STUDY;
  }

  /** Faces that agree with earlier ones are of the same use, and fill their holes. */
  noteFaces(dial: Dial, { place }: Fact, found: Faces): void {
    const key = kindOf(dial) + place;
    this.studied.set(key, (this.studied.get(key) ?? 0) + found.size);
    const uses = this.facesOf(dial);
    const same = uses.find((faces) =>
      [...found].every(([option, [text]]) => (faces.get(option)?.[0] ?? text) === text),
    );
    this.faces.set(
      kindOf(dial),
      [new Map([...(same ?? []), ...found]), ...uses.filter((faces) => faces !== same)].slice(0, MOST_USES),
    );
  }

  facesOf(dial: Dial): readonly Faces[] {
    return this.faces.get(kindOf(dial)) ?? [];
  }

  /** The option under which a dial's present face is kept. A fraction has that of its step. */
  keyOf({ range, option }: Dial): number {
    return range === 0 ? (Math.floor(option * this.steps) + 0.5) / this.steps : option;
  }
}

const NOTHING = new Map();

const sharesIn = rememberedFor(
  (brought: ReadonlyMap<number, { bag: Bag; times: number }>): ReadonlyMap<number, Bag> =>
    new Map([...brought].map(([option, { bag, times }]) => [option, added(new Map(), bag, 1 / times)])),
);

function kindOf({ range, place }: Dial): string {
  return place === undefined ? `draw of ${range} ` : `deck of ${range} `;
}
