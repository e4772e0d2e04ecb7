import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import { usagePage } from "../../report/html/serve/usage-page.js";
import { guardingHeaders, listen } from "../listen.js";
import { type Service, studentRoutes } from "./routes.js";

const MOST_CONNECTIONS = 2000;
/** For a request to arrive whole. The answer may take any time. */
const TIME_LIMITS = { requestTimeout: 60_000, headersTimeout: 20_000, connectionsCheckingInterval: 2000 };

export interface ClassServer {
  readonly address: string;
  /** The instructor's page. Its address is its secret. */
  readonly usageAddress: string;
}

export async function serveClass(service: Service, port: number, host?: string): Promise<ClassServer> {
  const { catalogue, line } = service;
  const usagePath = `usage/${randomBytes(18).toString("hex")}`;
  const app = new Hono()
    .use(guardingHeaders)
    .get(`/${usagePath}`, (context) => {
      const all = catalogue.assignments.map(({ name, tally, trouble }) => ({
        name,
        ...tally.usage,
        trouble,
      }));
      return context.html(usagePage(all, line.size));
    })
    .route("/", studentRoutes(service));
  const { server, address } = await listen(app, { port, host, serverOptions: TIME_LIMITS });
  server.maxConnections = MOST_CONNECTIONS;
  return { address, usageAddress: address + usagePath };
}
