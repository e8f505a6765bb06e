// Plays the game in the WebAssembly module named on the command line. It gets no imports: no clock,
// no threads and no randomness.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {});
const start = instance.exports.play_for_javascript();
const bytes = new Uint8Array(instance.exports.memory.buffer, start);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
