import { randomBytes, timingSafeEqual } from "node:crypto";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { UsageError } from "../../model/errors.js";
import { explainError } from "../../report/terminal/error.js";
import { guardingHeaders, listen } from "../listen.js";

const MOST_BYTES = 32 * 2 ** 20;

export interface PrivateServer {
  /** With the secret, and a slash at the end. */
  readonly address: string;
  close(): void;
}

/** Serves `routes` to the person who is given the address, and to no other user, machine or web page. */
export async function servePrivately(routes: Hono, port: number): Promise<PrivateServer> {
  const secret = Buffer.from(randomBytes(18).toString("hex"));
  const app = new Hono();
  app.use(guardingHeaders);
  app.use(async (context, next) => {
    const { req } = context;
    const [host = "", origin] = [req.header("host"), req.header("origin")];
    const given = Buffer.from(req.path.split("/")[1] ?? "");
    // Any port will do, since an SSH tunnel may have another.
    const isOwn =
      /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
      (origin === `http://${host}` || (origin === undefined && ["GET", "HEAD"].includes(req.method))) &&
      given.length === secret.length &&
      timingSafeEqual(given, secret);
    return isOwn ? next() : context.text("Use the address that playgrade review printed.", 403);
  });
  app.use(bodyLimit({ maxSize: MOST_BYTES, onError: (context) => context.text("That is over 32 MB.", 413) }));
  app.get(`/${secret}/`, (context) => context.redirect("report.html"));
  app.route(`/${secret}`, routes);
  app.onError((error, context) =>
    error instanceof UsageError ? context.text(error.message, 400) : context.text(explainError(error), 500),
  );
  const { server, address } = await listen(app, { port });
  return { address: `${address}${secret}/`, close: () => server.close() };
}
