import { once } from "node:events";
import { Hono } from "hono";
import { userName } from "../../grade/marking/log.js";
import { GradedFolder } from "../graded-folder.js";
import { changeRoutes } from "../review/changes.js";
import { locatingRoutes } from "../review/locating.js";
import { pageRoutes } from "../review/pages.js";
import { Publisher } from "../review/publisher.js";
import { servePrivately } from "../review/server.js";
import { print, remark } from "../terminal.js";

/** Runs until interrupted. */
export default async function review(
  dir: string,
  options: { port?: number; as?: string; sandbox: boolean },
): Promise<never> {
  const { port = 0, as: marker = userName() } = options;
  const folder = new GradedFolder(dir);
  await folder.current();
  const publisher = new Publisher(folder);
  const routes = new Hono()
    .route("/", pageRoutes(folder, publisher, marker))
    .route("/", changeRoutes(folder, publisher, marker))
    .route("/", locatingRoutes(folder, options.sandbox ? "required" : "off"));
  const server = await servePrivately(routes, port);
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  // adjustments.yaml may have been edited since the files were written.
  await publisher.soon();
  print(`${server.address}\n`);
  remark(
    "Open this address in your browser. It lets anyone on this machine change marks, so keep it to yourself.",
    "Press Ctrl-C to stop.",
  );
  await stopped;
  server.close();
  await publisher.flush();
  process.exit(publisher.failure ? 2 : 0);
}
