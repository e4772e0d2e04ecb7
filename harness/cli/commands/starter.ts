import { join } from "node:path";
import { starterFor } from "../../assignments/starter.js";
import { writeNewFiles } from "../new-files.js";
import { gameOf, openAssignment } from "../open-assignment.js";

export default async function starter(argument: string, { out }: { out: string }): Promise<void> {
  const { path, text } = starterFor(gameOf((await openAssignment(argument)).definition, "a starter file"));
  writeNewFiles({ [join(out, path)]: text });
}
