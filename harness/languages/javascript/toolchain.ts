import { delimiter, resolve } from "node:path";
import { assetPath } from "../../model/assets.js";
import type { Tool, ToolLocation } from "../toolchain.js";

export const tool: Tool = {
  title: "Node.js",
  packages: { usual: "nodejs", brew: "node", winget: "OpenJS.NodeJS.LTS" },
  locate: locateNode,
  needs: ["lib"],
  host: { source: assetPath("languages/javascript", "host") },
  sample: {
    path: "twice.js",
    text: 'require("readline").createInterface(process.stdin, process.stdout).question("?", (n) => process.stdout.write(String(2 * n)));',
  },
};

function locateNode(): ToolLocation {
  const extras = (process.env.NODE_PATH ?? "")
    .split(delimiter)
    .flatMap((path) => (path ? resolve(path) : []));
  return { executable: process.execPath, environment: { NODE_PATH: extras.join(delimiter) }, extras };
}
