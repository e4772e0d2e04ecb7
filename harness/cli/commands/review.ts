import { Hono } from "hono";
import { GradedFolder } from "../../course/graded-folder.js";
import { userName } from "../../course/marks/log.js";
import { describeDamage } from "../../report/damage.js";
import { changeRoutes } from "../../web/review/changes.js";
import { locatingRoutes } from "../../web/review/locating.js";
import { pageRoutes } from "../../web/review/pages.js";
import { Publisher } from "../../web/review/publisher.js";
import { servePrivately } from "../../web/review/server.js";
import { interruption } from "../interruption.js";
import { openAssignment } from "../open-assignment.js";
import { print, remark } from "../terminal.js";

/** Runs until interrupted. */
export default async function review(
  dir: string,
  options: { port?: number; as?: string; sandbox: boolean },
): Promise<never> {
  const { port = 0, as: marker = userName() } = options;
  const folder = new GradedFolder(dir, remark);
  const { file, results } = await folder.current();
  remark(...describeDamage(file, dir, results));
  const publisher = new Publisher(folder);
  const routes = new Hono()
    .route("/", pageRoutes(folder, publisher, marker))
    .route("/", changeRoutes(folder, publisher, marker))
    .route("/", locatingRoutes(folder, publisher, options.sandbox ? "required" : "off", openAssignment));
  const server = await servePrivately(routes, port);
  const stopped = interruption();
  // adjustments.yaml may have been edited since the files were written.
  void publisher.publish();
  print(`${server.address}\n`);
  remark(
    "Open this address in your browser. It lets anyone on this machine change marks, so keep it to yourself.",
    "Press Ctrl-C to stop.",
  );
  await stopped;
  server.close();
  await publisher.close();
  process.exit(publisher.failure ? 2 : 0);
}
