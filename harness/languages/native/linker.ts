import { join } from "node:path";

/** The host must not load GCC's C++ library before it has put its own streams in place. */
export function hostOptions(): string[] {
  return process.platform === "darwin"
    ? ["-Wl,-export_dynamic,-dead_strip_dylibs"]
    : ["-rdynamic", "-Wl,--as-needed,-z,now", "-ldl"];
}

/** For an object that the host in this folder loads, and that must define `needed`, if that is given. */
export function loadableOptions(host: string, needed?: string): string[] {
  return process.platform === "darwin"
    ? ["-bundle", "-bundle_loader", join(host, "host"), ...(needed ? [`-Wl,-u,_${needed}`] : [])]
    : ["-shared", "-fPIC", "-s", `-Wl,-z,defs,-Bsymbolic${needed ? `,--require-defined=${needed}` : ""}`];
}

/** The complaints of Apple's linkers and of LLVM's, in the words of GNU's, which are the ones that playgrade reads. */
export function inGnuWords(messages: string): string {
  return messages
    .replace(/^ +"_?(.+)", referenced from:|undefined symbol: (.+)/gm, "undefined reference to `$1$2'")
    .replace(/duplicate symbol(?: '_?(.+)' in:|: (.+))/g, "multiple definition of `$1$2'")
    .replace(
      /(?:library not found for|unable to find library) -l(\S+)|library '(.+)' not found/g,
      "cannot find -l$1$2",
    );
}
