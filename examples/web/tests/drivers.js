// Firefox and WebKit, which Playwright drives only in builds of its own. Both take WebDriver's
// commands: Firefox through Marionette, and WebKit through its driver. They need a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(command: keyof typeof COMMANDS, parameters?: object) => Promise<any>} send
 * @property {() => Promise<void>} quit
 */

/** Each command's name in Marionette, and its path in WebDriver. */
const COMMANDS = {
  go: ["WebDriver:Navigate", "url"],
  reload: ["WebDriver:Refresh", "refresh"],
  run: ["WebDriver:ExecuteScript", "execute/sync"],
  act: ["WebDriver:PerformActions", "actions"],
};

/** In milliseconds. Only a test that fails waits this long. */
const PATIENCE = 60_000;

/**
 * Tries until the attempt gives something.
 * @template T
 * @param {string} awaited
 * @param {() => T | Promise<T>} attempt
 */
export async function until(awaited, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`waited in vain for ${awaited}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program that sees nothing of the user's own profile, and returns how to end it. */
function start(program, flags, home) {
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  // Without the last, Firefox does not let a profile turn its remote settings off.
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const child = spawn(program, flags, { cwd: home, env, stdio: "ignore" });
  const closed = once(child, "close");
  process.on("exit", () => child.kill());
  return async () => void (child.kill(), await closed);
}

/** @type {(home: string) => Promise<Driver>} */
export async function firefox(home) {
  const [port, profile] = [await freePort(), join(home, "profile")];
  // Marionette itself turns off updates, telemetry and most other background networking.
  const preferences = Object.entries({
    "marionette.port": port,
    "browser.download.folderList": 2,
    "browser.download.dir": home,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
  });
  mkdirSync(profile);
  const lines = preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--marionette", "--headless", "--no-remote", "--profile", profile];
  const quit = start("firefox-esr", flags, home);
  const socket = await until("Firefox", async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return socket;
  });

  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  /** A message is its length in bytes, a colon, and JSON. */
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + parseInt(unread.toString("latin1", 0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.toString("utf8", start, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  let id = 0;
  async function call(name, parameters = {}) {
    const message = JSON.stringify([0, ++id, name, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return result;
  }

  await receive();
  const { capabilities } = await call("WebDriver:NewSession");
  return {
    version: capabilities.browserVersion,
    send: async (command, parameters) => (await call(COMMANDS[command][0], parameters))?.value,
    quit: () => (socket.destroy(), quit()),
  };
}

/** @type {(home: string) => Promise<Driver>} */
export async function webkit(home) {
  const port = await freePort();
  const quit = start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], home);
  const address = `http://127.0.0.1:${port}`;
  async function call(path, parameters = {}, method = "POST") {
    const response = await fetch(address + path, { method, body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  await until("WebKit", () => fetch(`${address}/status`));
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    send: (command, parameters) => call(`${session}/${COMMANDS[command][1]}`, parameters),
    quit: () => call(session, {}, "DELETE").finally(quit),
  };
}
