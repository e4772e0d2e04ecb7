import { DateTime, IANAZone } from "luxon";
import type { Deadline } from "../assignment.js";
import type { Settings } from "./schema.js";
import type { Path, YamlFile } from "./yaml-file.js";

export function deadlineFrom(settings: NonNullable<Settings["deadline"]>, fail: YamlFile["fail"]): Deadline {
  const { zone, late, extensions = {} } = settings;
  if (!IANAZone.isValidZone(zone))
    fail(["deadline", "zone"], "This must be a time zone's name, such as America/Los_Angeles or UTC.");
  const instant = (text: string, at: Path): number => {
    const [, day, hour, rest] = /^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d?)(:\d\d.*))?$/.exec(text.trim()) ?? [];
    const time = DateTime.fromISO(`${day}T${hour?.padStart(2, "0") ?? "00"}${rest?.replace(" ", "") ?? ""}`, {
      zone,
    });
    if (!time.isValid)
      fail(["deadline", ...at], "Write the time as 2031-02-03 23:59: year, month, day, and a 24-hour clock.");
    // 23:59 includes that whole minute, as it does in an LMS.
    return time
      .endOf(hour === undefined ? "day" : /^:\d\d:/.test(rest ?? "") ? "second" : "minute")
      .toMillis();
  };
  const later = Object.entries(extensions).map(([id, text]) => [id, instant(text, ["extensions", id])]);
  return { zone, late, at: instant(settings.at, ["at"]), extensions: Object.fromEntries(later) };
}
