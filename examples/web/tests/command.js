// The command that builds the page, and its server.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { RUN } from "./rig.js";
import { server } from "./tab.js";

/** @param {string[]} flags */
const run = (flags, cargoFlags = []) =>
  spawnSync("cargo", [...cargoFlags, ...RUN, ...flags], { encoding: "utf8" });

/** @param {import("node:test").TestContext} t */
function temporary(t) {
  const folder = mkdtempSync(join(tmpdir(), "weiqi-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("--out writes the files that are served, in under 1 MB compressed", async (t) => {
  const folder = join(temporary(t), "new", "site");
  assert.equal(run(["--out", folder]).status, 0);
  const names = readdirSync(folder);
  assert.ok(names.includes("index.html") && names.includes("engine_bg.wasm"));
  let size = 0;
  for (const name of names) {
    const [written, served] = [readFileSync(join(folder, name)), await fetch(server.url + name)];
    assert.ok(written.equals(Buffer.from(await served.arrayBuffer())), name);
    size += gzipSync(written).length;
  }
  t.diagnostic(`${size} bytes with gzip`);
  assert.ok(size < 1_000_000);
});

test("the server is on 127.0.0.1, and has nothing but the page", async () => {
  assert.equal(new URL(server.url).hostname, "127.0.0.1");
  assert.equal((await fetch(`${server.url}?from=home`)).status, 200);
  for (const path of ["Cargo.toml", "..%2FCargo.toml", "page/main.js"]) {
    assert.equal((await fetch(server.url + path)).status, 404, path);
  }
  assert.equal((await fetch(server.url, { method: "POST" })).status, 405);
});

test("bad flags and a port in use are explained", () => {
  for (const [flags, status, words] of [
    [["--port", "many"], 2, /--port takes a number/],
    [["--port", "0", "--out", "site"], 2, /takes no --port/],
    [["--types", "types", "--out", "site"], 2, /--types takes no other option/],
    [["--colour"], 2, /--colour/],
    [["--port", new URL(server.url).port], 1, /cannot serve on port/],
  ]) {
    const result = run(flags);
    assert.equal(result.status, status);
    assert.match(result.stderr, words);
  }
});

test("without the target, the command says what to install", (t) => {
  const folder = temporary(t);
  // Only the built program sees this compiler, whose targets are in a folder that is not there.
  const rustc = join(folder, "rustc");
  writeFileSync(rustc, `#!/bin/sh\necho '${folder}/missing'\n`, { mode: 0o755 });
  const runner = `target.'cfg(all())'.runner = ${JSON.stringify(["env", `RUSTC=${rustc}`])}`;
  const { status, stderr } = run(["--out", folder], ["--config", runner]);
  assert.equal(status, 1);
  assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
});
