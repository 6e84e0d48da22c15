// Finds a Chromium, or installs one. Without one the tests fail: they are never skipped.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from 'playwright-core';

const SETTING = 'PENCILPRESS_BROWSER';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** This list replaces Playwright's own, so it repeats the features that use the network or upset automation. */
const UNWANTED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // These two load pages for the address bar, at a second of CPU time for each test.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** They keep the browser from calling its maker. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

export const INSTALL_MS = 600_000;

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

function find(): string | undefined {
  const chosen = process.env[SETTING];
  if (chosen && !existsSync(chosen)) throw new Error(`${SETTING} is ${chosen}, but there is no such file.`);
  return chosen || [...COMMANDS.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Root on Debian takes the system's package, which brings the libraries that it needs. */
function install(): void {
  const hasPackage =
    process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const command = hasPackage
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium'
    : 'npx playwright-core install --no-shell chromium';
  console.error(`No browser was found. Running: ${command}`);
  try {
    execSync(command, { stdio: ['ignore', 'ignore', 'inherit'] });
  } catch (cause) {
    throw new Error(`Chromium could not be installed. Install it or Chrome, or set ${SETTING} to its path.`, {
      cause,
    });
  }
}

/** Test files run side by side, and only one of them may install. */
async function findOrInstall(): Promise<string> {
  const lock = join(tmpdir(), 'pencilpress-browser.lock');
  for (;;) {
    const lockedAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - lockedAt < INSTALL_MS) {
      await sleep(500);
      continue;
    }
    const found = find();
    if (found) return found;
    if (lockedAt) rmdirSync(lock);
    if (mkdirSync(lock, { recursive: true }) === undefined) continue;
    try {
      install();
    } finally {
      rmdirSync(lock);
    }
    if (!find()) throw new Error(`Chromium was installed but cannot be found. Set ${SETTING} to its path.`);
  }
}

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: await findOrInstall(), args: FLAGS });
}
