import yauzl from "yauzl";
import { groupBy } from "../model/group-by.js";
import { cleanName, climbing, type FolderEntry, type ListedEntry } from "./entry.js";
import { LIMITS, pastLimit } from "./limits.js";

/** Something in a flat list of paths, as a zip or an upload has. */
export interface Member {
  /** The part of its path that lies below the folder being listed. A folder's ends in a slash. */
  readonly path: string;
  toEntry(name: string): ListedEntry;
}

/** The member at a path that cannot be trusted. One that is too long, or that leads outside, is a bad entry. */
export function memberAt(stated: string, toEntry: Member["toEntry"], isFolder: boolean): Member {
  const steps = stated.slice(0, LIMITS.pathLength.most).split("/");
  const path = steps.filter((step) => !/^\.{0,2}$/.test(step)).join("/");
  if (stated.length > LIMITS.pathLength.most)
    return { path, toEntry: (name) => ({ kind: "bad", name, reason: pastLimit(LIMITS.pathLength, path) }) };
  if (stated !== "/" && yauzl.validateFileName(stated) !== null)
    return { path: path || "..", toEntry: (name) => climbing(name, stated) };
  return { path: isFolder && path !== "" ? `${path}/` : path, toEntry };
}

/** The tree is worked out a level at a time, so folders that are passed over cost nothing. */
export function folderOf(name: string, members: readonly Member[]): FolderEntry {
  const list = async (): Promise<ListedEntry[]> => {
    const leaves = members.filter(({ path }) => path !== "" && !path.includes("/"));
    const deeper = members.filter(({ path }) => path.includes("/"));
    const folders = groupBy(deeper, ({ path }) => cleanName(path.slice(0, path.indexOf("/"))));
    const descend = ({ path, toEntry }: Member): Member => ({
      path: path.slice(path.indexOf("/") + 1),
      toEntry,
    });
    return [
      ...[...folders].map(([folder, inside]) => folderOf(folder, inside.map(descend))),
      ...leaves.map(({ path, toEntry }) => toEntry(cleanName(path))),
    ];
  };
  return { kind: "folder", name, list };
}
