import { once } from "node:events";
import type { Server, ServerOptions } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { serve } from "@hono/node-server";
import type { Hono, MiddlewareHandler } from "hono";
import { UsageError } from "../model/errors.js";

const LOOPBACK = "127.0.0.1";
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  // With no referrer at all, a browser would hide the Origin of the page's own requests too.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

interface Listening {
  readonly port: number;
  readonly host?: string;
  readonly serverOptions?: ServerOptions;
}

/** Keeps answers out of caches, and away from other sites' pages. */
export const guardingHeaders: MiddlewareHandler = (context, next) => {
  for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  return next();
};

/** The address has a slash at its end. */
export async function listen(
  { fetch }: Hono,
  { port, host = LOOPBACK, serverOptions }: Listening,
): Promise<{ server: Server; address: string }> {
  const server = serve({ fetch, hostname: host, port, serverOptions }) as Server;
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new UsageError(
      code === "EADDRINUSE" || code === "EACCES"
        ? `Port ${port} cannot be used (${code}). Choose another, or leave out --port.`
        : `${host} is no address of this machine (${code}). For all of them, give --host 0.0.0.0.`,
    );
  });
  const bound = server.address() as AddressInfo;
  const name = ["0.0.0.0", "::"].includes(bound.address) ? hostname() : isIPv6(host) ? `[${host}]` : host;
  return { server, address: `http://${name}:${bound.port}/` };
}
