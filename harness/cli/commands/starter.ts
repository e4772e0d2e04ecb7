import { join } from "node:path";
import { writeNewFiles } from "../new-files.js";
import { gameOf, openAssignment } from "../open-assignment.js";

export default async function starter(argument: string, { out }: { out: string }): Promise<void> {
  const { path, text } = (
    await gameOf((await openAssignment(argument)).definition, "a starter file")
  ).starter();
  writeNewFiles({ [join(out, path)]: text });
}
