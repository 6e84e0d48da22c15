// Starts Firefox and WebKit through their WebDriver servers. Without them the tests fail: they are never skipped.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import { onPath } from '../browser/chromium.ts';

export const PATIENCE_MS = 60_000;

/** They keep Firefox from calling its maker. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export interface Engine {
  readonly name: string;
  /** The driver's command line. */
  readonly command: (port: number, sparePort: number) => string[];
  readonly env: Record<string, string>;
  readonly capabilities: (downloads: string) => object;
}

function program(...names: string[]): string {
  const found = names.flatMap(onPath).find(existsSync);
  if (!found)
    throw new Error(`These tests need ${names[0]} on the PATH. See "Code and tests" in docs/web.md.`);
  return found;
}

export const ENGINES: readonly Engine[] = [
  {
    name: 'Firefox',
    command: (port, sparePort) => [program('geckodriver'), `--port=${port}`, `--websocket-port=${sparePort}`],
    // Without it, Firefox ignores the dummy settings server.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    capabilities: (downloads) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: program('firefox', 'firefox-esr'),
        args: ['-headless'],
        prefs: {
          ...QUIET_FIREFOX,
          'browser.download.dir': downloads,
          'browser.download.folderList': 2,
          // It would open a downloaded PDF in a tab, in front of the app.
          'pdfjs.disabled': true,
        },
      },
    }),
  },
  {
    name: 'WebKit',
    command: (port) => [
      program('xvfb-run'),
      '--auto-servernum',
      program('WebKitWebDriver'),
      `--port=${port}`,
    ],
    // With no graphics card, painting through OpenGL is slow.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
];

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export interface Browser {
  readonly driver: WebDriver;
  /** The folder in which it saves files. */
  readonly downloads: string;
  close(): Promise<void>;
}

export async function launch(engine: Engine): Promise<Browser> {
  const [port, sparePort] = await freePorts(2);
  const [command, ...args] = engine.command(port, sparePort);
  const home = mkdtempSync(join(tmpdir(), 'pencilpress-'));
  const downloads = join(home, 'downloads');
  for (const folder of [downloads, join(home, '.config')]) mkdirSync(folder);
  writeFileSync(join(home, '.config/user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...engine.env };
  // In a process group of its own, which takes the display and the browser with it when it ends.
  const server = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  const ended = once(server, 'exit');
  async function stop(): Promise<void> {
    if (server.exitCode === null) process.kill(-server.pid!);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), { timeout: PATIENCE_MS, interval: 200 });
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const driver = await builder.withCapabilities(engine.capabilities(downloads)).build();
    await driver.manage().window().setRect({ width: 1200, height: 900 });
    return { driver, downloads, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
