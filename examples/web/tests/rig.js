// The server and the browser, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const MANIFEST = fileURLToPath(new URL("../Cargo.toml", import.meta.url));
/** The arguments to `cargo` that build and serve the page, up to its own flags. */
export const RUN = ["run", "--quiet", "--release", "--manifest-path", MANIFEST, "--"];

/** Builds the page, and serves it on a free port. */
export async function serve() {
  const server = spawn("cargo", [...RUN, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    const [url] = line.match(/http:\S+/) ?? [];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("the server did not start");
}

/** Starts the browser that CHROMIUM names, or else the one on the PATH. */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
