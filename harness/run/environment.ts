import { delimiter, dirname, join, parse } from "node:path";

/** All the variables that a program gets. On Windows, Node.js fills in those of a home that are left out with the user's own. */
export function cleanEnvironment(home: string, program: string): Record<string, string> {
  const { SystemRoot } = process.env;
  const drive = parse(home).root.slice(0, -1);
  const system = SystemRoot ? [join(SystemRoot, "System32")] : ["/usr/bin", "/bin"];
  return {
    PATH: [dirname(program), ...system].join(delimiter),
    ...{ HOME: home, TMPDIR: home, USERPROFILE: home, TEMP: home, TMP: home },
    LC_ALL: "C.UTF-8",
    TZ: "UTC",
    ...{ USER: "student", LOGNAME: "student", USERNAME: "student", COLUMNS: "80", LINES: "24" },
    ...(SystemRoot && { SystemRoot, HOMEDRIVE: drive, HOMEPATH: home.slice(drive.length) }),
  };
}
