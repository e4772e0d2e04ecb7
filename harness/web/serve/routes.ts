import { setTimeout } from "node:timers/promises";
import { getConnInfo } from "@hono/node-server/conninfo";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { stream } from "hono/streaming";
import { LIBRARY_MARKERS, TOOL_FOLDERS } from "../../intake/roles.js";
import { LANGUAGES } from "../../languages/index.js";
import { checkPage, resultMarkup } from "../../report/html/serve/check-page.js";
import { explainError } from "../../report/terminal/error.js";
import { toJson } from "../../report/terminal/plain-text.js";
import { skipBody, withBody } from "./bodies.js";
import type { Catalogue } from "./catalogue.js";
import { type Check, startCheck } from "./checking.js";
import type { Door } from "./door.js";
import type { Line } from "./line.js";
import { MOVES } from "./playing.js";
import { refusal } from "./refusal.js";
import { senderOf } from "./sender.js";
import { MOST_UPLOADED, TOO_LARGE, uploadIn } from "./uploads.js";

export interface Service {
  readonly catalogue: Catalogue;
  readonly door: Door;
  readonly line: Line;
  /** Tells the instructor. */
  log(line: string): void;
}

type Admitted = { Variables: { pass: string | undefined } };

const NEWS_MILLIS = 1000;
const GAME = {
  bytes: 50_000,
  tooLarge:
    "A game takes a whole number as its seed, and up to 500 lines of 500 characters, with 50 KB in all.",
};

/**
 * All that students can reach. No address in an answer is absolute, so it works under any path.
 * A name may have a slash in it, which a proxy passes on unescaped.
 */
export function studentRoutes({ catalogue, door, line, log }: Service): Hono<Admitted> {
  const page = checkPage({
    extensions: LANGUAGES.map(({ extensions }) => extensions[0]),
    passedOver: TOOL_FOLDERS,
    markers: LIBRARY_MARKERS,
    most: MOST_UPLOADED,
    tooLarge: TOO_LARGE,
  });
  const assignmentIn = (context: Context) => catalogue.use(context.req.param("name") ?? "");
  const checkIn = async (context: Context<Admitted>): Promise<Check> => {
    const [assignment, { signal }] = [assignmentIn(context), context.req.raw];
    return startCheck(line, {
      assignment,
      signal,
      pass: context.var.pass,
      ...(await uploadIn(context.req.raw)),
    });
  };
  /** Any error but a refusal may quote the instructor's files. */
  const refusalFor = (error: unknown, context: Context): HTTPException => {
    if (error instanceof HTTPException) return error;
    if (!context.req.raw.signal.aborted) log(explainError(error).trimEnd());
    return refusal(
      500,
      "Something went wrong on the server, and not with your program. Tell your instructor.",
    );
  };

  return new Hono<Admitted>()
    .onError(async (error, context) => {
      await skipBody(context.req.raw);
      const { message, status } = refusalFor(error, context);
      if (status === 401) context.header("WWW-Authenticate", "Bearer");
      if (status === 429 || status === 503) context.header("Retry-After", "60");
      return context.json({ error: message }, status);
    })
    .get("/", (context) => context.html(page))
    .use("/api/*", (context, next) => {
      context.set("pass", door.admit(context.req.header("authorization"), addressOf(context)));
      return next();
    })
    .post("/api/pass", (context) => context.json({ pass: door.issuePass() }))
    .get("/api/assignments", (context) =>
      context.json(
        catalogue.assignments.map(({ name, edition: { fileName, starter, playing } }) => ({
          name,
          fileName,
          starter,
          ...playing.offers,
        })),
      ),
    )
    .post("/api/check/:name{.+}", async (context) => {
      const json = toJson(await (await checkIn(context)).results);
      return context.body(json, 200, { "Content-Type": "application/json" });
    })
    .post("/api/feedback/:name{.+}", async (context) => {
      const { results, standing } = await checkIn(context);
      const last = results.then(resultMarkup).then(
        ({ html }) => ({ html }),
        (error: unknown) => ({ error: refusalFor(error, context).message }),
      );
      return newsUntil(context, last, () => ({ standing: standing() }));
    })
    .get("/api/example/:seed{\\d+}/:name{.+}", (context) =>
      context.json(assignmentIn(context).edition.playing.example(Number(context.req.param("seed")))),
    )
    .post("/api/play/:name{.+}", async (context) => {
      const { playing } = assignmentIn(context).edition;
      const json = await withBody(context.req.raw, GAME, (body) => body.json().catch(() => undefined));
      const { data: moves } = MOVES.safeParse(json);
      if (!moves) throw refusal(400, GAME.tooLarge);
      return context.json(await playing.play(moves, senderOf(context.var.pass), context.req.raw.signal));
    })
    .all("*", () => {
      throw refusal(404, "There is nothing at this address. A script sends a POST to api/check/NAME.");
    });
}

/** Answers with a line of JSON each second, and `last` at the end. So no proxy takes a long wait for a dead server. */
function newsUntil(context: Context, last: Promise<object>, news: () => object): Response {
  context.header("Content-Type", "application/x-ndjson");
  context.header("X-Accel-Buffering", "no");
  return stream(context, async (body) => {
    for (let millis = 0; ; millis = NEWS_MILLIS) {
      const answer = await Promise.race([last, setTimeout(millis)]);
      await body.writeln(JSON.stringify(answer ?? news()));
      if (answer) return;
    }
  });
}

/** A proxy on this machine puts the student's address last. Anyone else could claim any. */
function addressOf(context: Context): string {
  const { address = "" } = getConnInfo(context).remote;
  const forwarded = context.req.header("x-forwarded-for")?.split(",").at(-1)?.trim();
  return (/^(::1$|(::ffff:)?127\.)/.test(address) && forwarded) || address;
}
