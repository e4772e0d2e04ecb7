import type { Rules } from "../judge/rules.js";
import type { Definition, GameDefinition } from "./assignment.js";
import type { BuiltIn } from "./built-in.js";
import type { Solution } from "./cases/suite.js";

export interface Playbook {
  readonly rules: Rules;
  /** The name that the handout gives the program. */
  readonly mainClass?: string;
}

/** Each kind is loaded only when it is used. `solution` is asked only while a generated case is shrunk. */
export async function playbookFor(definition: Definition, solution?: Solution): Promise<Playbook> {
  if (definition.kind === "cases")
    return { rules: (await import("./cases/rules.js")).caseRules(definition, solution) };
  if (definition.kind === "module")
    return { rules: await (await import("./module.js")).importRules(definition.path) };
  return builtInFor(definition);
}

export async function builtInFor(definition: GameDefinition): Promise<BuiltIn> {
  return definition.kind === "scat-scout"
    ? (await import("./scat-scout/index.js")).scatScoutGame(definition.variation, definition.strict)
    : (await import("./gold-digger/index.js")).goldDiggerGame(definition.variation, definition.strict);
}
