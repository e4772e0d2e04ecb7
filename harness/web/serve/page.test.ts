// @module-tag slow
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../model/assets.js";
import { pages, shows, type } from "../../testing/browser.js";
import { folderWith } from "../../testing/folders.js";
import { sampleText } from "../../testing/programs.js";
import { PATIENT, serving } from "../../testing/servers.js";
import { formOf, freePort } from "../../testing/serving.js";
import { lacks } from "../../testing/tools.js";

const GUESS = `import random
secret = random.randint(1, 20)
while True:
    guess = int(input("Your guess? "))
    if guess == secret:
        break
    print("Too low." if guess < secret else "Too high.")
print("<b>Right!</b>")
`;
const OWN = {
  "guess.yaml":
    'name: Lab 3/Guess\nreference: guess.py\ncases: [{ name: plays, points: 10, answers: { "Your guess?": { int: [1, 20] } } }]\n',
  "guess.py": GUESS,
};

/** Set SCREENSHOTS to a folder to see the pages. */
const shoot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
const focused = (page) => page.evaluate(() => document.activeElement.id);
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function enter(page, code) {
  await page.getByLabel("Class code").fill(code);
  await type(page, "\n");
  await page.getByLabel("Assignment").waitFor();
}

async function choose(page, button, paths) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).press("Enter"),
  ]);
  await chooser.setFiles(paths);
}

/** As the desktop drops them, with their entries. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

describe.skipIf(lacks("bwrap", "chromium"))("the students' page", () => {
  const open = pages();

  test("a game: from the address to a failing check, its line, a fix and a pass", async () => {
    const server = await serving(["scat-scout", "gold-digger"]);
    const page = await open(server.address);
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await shows(page, "header", "This is a self-check, not a hand-in.");
    expect(await page.content()).not.toContain("scat-scout");
    await type(page, "wrong é\n");
    await shows(page, "[role=alert]", "That is not the class code");
    await shoot(page, "1-code");
    await type(page, ` ${server.code.toUpperCase()} \n`);
    await page.getByLabel("Assignment").waitFor();

    await page.getByText("See what is wanted").press("Enter");
    await shows(page, "#screen", "Seed:");
    await page.getByLabel("Seed").fill("123");
    await page.getByRole("button", { name: "Start it anew" }).press("Enter");
    await shows(page, "#screen", "Seed: 123");
    await type(page, "0 0\n");
    await shows(page, "#screen b", "0 0");
    await shoot(page, "2-play");

    const right = sampleText("scat-scout", "own-yard");
    const file = join(
      folderWith({ "ScatScout.java": sampleText("scat-scout", "flood-skips-corners") }),
      "ScatScout.java",
    );
    await choose(page, "Choose files", [file]);
    await shows(page, ".failure", "reveal");
    expect(await focused(page)).toBe("outcome");
    await page.getByRole("button", { name: "Look for the faulty line" }).press("Enter");
    await page.locator("#locate").waitFor({ state: "detached", timeout: 120_000 });
    await shows(page, "#result", /Where to look|No faulty line was found/);
    await page.getByRole("button", { name: "Next" }).first().press("Enter");
    await shows(page, ".stepper output", "Move 1");
    await shoot(page, "3-failing");

    writeFileSync(file, right);
    await choose(page, "Choose files", [file]);
    await shows(page, "#result", "Every rule holds.");
    await shows(page, ".total", "100 / 100");
    await shoot(page, "4-passing");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download the starter").press("Enter"),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("class ScatScout");
    await page.goto(`${server.address}?assignment=lab-1`);
    await shows(page, "[role=alert]", "Your link is to lab-1");
    await page.getByLabel("Assignment").waitFor();
    expect(asked.filter((url) => !url.replace("blob:", "").startsWith(server.address))).toEqual([]);
  });

  test("an own assignment at 390 px: play it, paste a wrong program, and drop the mended folder", async () => {
    const server = await serving(["scat-scout", "guess.yaml"], { cwd: folderWith(OWN) });
    const page = await open(server.address, 390);
    await enter(page, server.code);
    await page.getByLabel("Assignment").selectOption("Lab 3/Guess");
    await page.getByText("See what is wanted").press("Enter");
    await shows(page, "#screen", "Your guess?");
    await type(page, "0\n");
    await shows(page, "#screen", /Your guess\? 0\s+Too low/);
    await type(page, "x\n");
    await shows(page, "#play-status", "It was not written for that input.");
    await page.getByRole("button", { name: "Show an example" }).press("Enter");
    await shows(page, "#play-status", "This is one example.");

    await page.getByText("Or paste your code").press("Enter");
    await page.getByLabel("Your code").fill(GUESS.replace("guess < secret", "guess > secret"));
    expect(await page.getByLabel("File name").inputValue()).toBe("Main.py");
    await page.getByRole("button", { name: "Check this code" }).press("Enter");
    await shows(page, ".total", "0 / 10");
    await shows(page, "#result", "<b>Right!</b>");
    expect(await page.locator("#result").textContent()).not.toContain("playgrade replay");
    expect(await overflow(page)).toBe(0);
    await shoot(page, "5-own-failing");
    expect(await page.locator("main").ariaSnapshot()).not.toMatch(
      /- (button|textbox|combobox|slider|log)(:|$)/m,
    );

    const library = Object.fromEntries(Array.from({ length: 1100 }, (_, n) => [`lab/myenv/${n}.py`, ""]));
    const mended = {
      "lab/play.py": "import parts.game\n",
      "lab/parts/game.py": GUESS,
      "lab/myenv/pyvenv.cfg": "",
      "lab/.git/pack": new Uint8Array(6 * 2 ** 20),
      ...library,
    };
    const folder = join(folderWith(mended), "lab");
    await page.evaluate(() => scrollTo(0, 0));
    await drop(page, [folder]);
    await shows(page, ".total", "10 / 10");
    await shoot(page, "6-own-passing");
    await choose(page, "Choose files", [
      join(folderWith({ "film.mp4": new Uint8Array(6 * 2 ** 20) }), "film.mp4"),
    ]);
    await shows(page, "[role=alert]", /5 MB.*The largest is film.mp4/);
    await choose(page, "Choose a folder", folder);
    await shows(page, "#result header", "parts/game.py, play.py");

    await page.goto(server.usageAddress);
    await shows(page, ".card", "3 checks: 2 passed every rule.");
    await shoot(page, "7-usage");
  });

  test("a student sees their place in line, and is let back in after a restart", async () => {
    const cwd = folderWith(OWN);
    const args = ["guess.yaml", "--jobs", "1", "--code", "maple", "--port", String(await freePort())];
    const first = await serving(args, { cwd });
    const page = await open(first.address);
    await enter(page, "maple");
    for (const name of ["a", "b"])
      first
        .post("check/Lab%203%2FGuess", formOf({ "a.py": `${name} = input()\nwhile True: pass` }))
        .catch(() => {});
    await expect
      .poll(async () => (await fetch(first.usageAddress)).text(), PATIENT)
      .toContain("2 checks in line");
    await choose(page, "Choose files", [join(cwd, "guess.py")]);
    await shows(page, "[role=status]", /You are number 2 in line, and the wait is about \d+ seconds/);
    await shoot(page, "8-waiting");

    first.subprocess.kill("SIGKILL");
    await shows(page, "[role=alert]", "Send your program again");
    await serving(args, { cwd });
    await choose(page, "Choose files", [join(cwd, "guess.py")]);
    await shows(page, ".total", "10 / 10");
  });

  test.skipIf(lacks("/usr/sbin/nginx", "openssl"))(
    "behind the guide's HTTPS proxy, under a path",
    async () => {
      const cwd = folderWith(OWN);
      const [server, port] = [await serving(["guess.yaml"], { cwd }), await freePort()];
      const guide = /```nginx\n([^`]*)```/.exec(
        readFileSync(join(PACKAGE_ROOT, "docs/serving.md"), "utf8"),
      )[1];
      const site = guide
        .replace("listen 443", `listen 127.0.0.1:${port}`)
        .replaceAll("/etc/ssl/course", join(cwd, "course"))
        .replace("http://127.0.0.1:8080/", server.address);
      const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
        (kind) => `${kind}_temp_path ${cwd}/${kind};`,
      );
      const settings = `daemon off; master_process off; pid ${cwd}/pid; events {} http { access_log off; ${temporary.join("")} ${site} }`;
      writeFileSync(join(cwd, "nginx.conf"), settings);
      await execa({
        cwd,
      })`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout course.key -out course.pem`;
      // Started by root, nginx works as another user.
      chmodSync(cwd, 0o755);
      const proxy = execa({ reject: false })`/usr/sbin/nginx -e stderr -c ${cwd}/nginx.conf`;
      onTestFinished(() => void proxy.kill());
      await expect
        .poll(
          () =>
            fetch(`http://127.0.0.1:${port}`).then(
              () => true,
              () => false,
            ),
          PATIENT,
        )
        .toBe(true);

      const page = await open(`https://127.0.0.1:${port}/check`);
      await enter(page, server.code);
      const data = join(folderWith({ "notes.txt": "x".repeat(3 * 2 ** 20) }), "notes.txt");
      // A pass from before a restart is refused while the proxy is still sending.
      await page.route(
        "**/feedback/*",
        (route) => route.continue({ headers: { ...route.request().headers(), authorization: "Pass old" } }),
        { times: 1 },
      );
      await choose(page, "Choose files", [join(cwd, "guess.py"), data]);
      await shows(page, ".total", "10 / 10");
    },
  );
});
