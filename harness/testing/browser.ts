import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import which from "which";

const DELAY_MILLIS = 1000;

/** Gives a way to open pages in Chromium. A script's error fails the test. */
export function pages(): (url: string, width?: number) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: which.sync("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  afterAll(() => browser.close());
  return async (url, width = 1280) => {
    const page = await browser.newPage({ viewport: { width, height: 900 }, ignoreHTTPSErrors: true });
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /^Failed to load/.test(message.text()) || problems.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** The same, but every answer of the server comes a second late. */
export function slowPages(): (url: string) => Promise<Page> {
  const open = pages();
  return async (url) => {
    const page = await open(url);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: DELAY_MILLIS,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    return page;
  };
}

export function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/** As fast as keys can come. A newline is Enter, a tab is Tab, and \x1b is Esc. */
export async function type(page: Page, text: string): Promise<void> {
  for (const key of text) {
    const name = { "\t": "Tab", "\x1b": "Escape" }[key];
    await (name ? page.keyboard.press(name) : page.keyboard.type(key));
  }
}

export async function goTo(page: Page, keys: string, heading: string): Promise<void> {
  await type(page, keys);
  await shows(page, "h1", heading);
  await page.waitForLoadState();
}
