// Starts the system's own Chromium and Firefox, each once and only if a test needs it. Neither may use the network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";

/** The program that a setting names, or else the first of these on the PATH. */
function find(setting, names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return (
    process.env[setting] ??
    paths.find(existsSync) ??
    assert.fail(`none of ${names.join(", ")} is on the PATH; install one, or set ${setting} to the program`)
  );
}

const firefoxPath = () => find("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);

const timeout = 300_000;

/** Where Firefox saves files. */
export const downloadsPath = mkdtempSync(join(tmpdir(), "cagepress-downloads-"));
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

// Chromium heeds only the last such list, so ours repeats Playwright's before it adds to it.
const unusedFeatures = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval,DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,PaintHolding",
  "ThirdPartyStoragePartitioning,Translate,AutoDeElevate,OptimizationHints,RenderDocument",
  // Each new profile would otherwise start processes for an address bar and for a page that never comes.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

const launchers = {
  chromium: () =>
    chromium.launch({
      executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]),
      timeout,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-pings",
        "--host-resolver-rules=MAP rebound.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-gpu",
        `--disable-features=${unusedFeatures.join(",")}`,
      ],
    }),
  // This channel drives an ordinary Firefox through WebDriver BiDi. Its profile already turns off updates and reports.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      downloadsPath,
      executablePath: firefoxPath(),
      timeout,
      firefoxUserPrefs: {
        // A downloaded PDF would open in front of the page under test.
        "pdfjs.disabled": true,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "dom.push.connection.enabled": false,
      },
    }),
};

/** Playwright cannot drive Firefox 140, which is what Debian 12 has without its security updates. */
function usualBrowsers() {
  const version = /\d+/.exec(execFileSync(firefoxPath(), ["--version"], { encoding: "utf8", stdio: "pipe" }))[0];
  if (Number(version) > 140) return Object.keys(launchers);
  console.warn(`Firefox ${version} is too old for Playwright, so these tests run in Chromium alone.`);
  return ["chromium"];
}

export const browserNames = process.env.BROWSERS?.split(",") ?? usualBrowsers();

const started = {};
export const launched = (name) => (started[name] ??= launchers[name]());

after(() => Promise.allSettled(Object.values(started).map(async (browser) => (await browser).close())));
