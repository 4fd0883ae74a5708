// Fetches our large files. They are packed with gzip, since a plain file host may not compress anything.

import { SIZES } from "./sizes.js";

/** A download that brings nothing for this many milliseconds has failed. */
const PATIENCE = 30_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 */
async function fetchOne(name, onBytes) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), PATIENCE);
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), PATIENCE);
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    // Some hosts would unpack a name that ends in .gz on their own.
    const response = await fetch(new URL(`${name}.packed`, import.meta.url), { signal: stall.signal });
    if (!response.ok || !response.body) throw response;
    return await new Response(
      response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches files in turn. After a failure it goes on when the player asks, or when the connection returns.
 * @param {string[]} names
 * @param {import("./panel.js").Word} text
 * @param {(saying: import("./panel.js").Saying) => void} show
 */
export async function fetchAll(names, text, show) {
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  const total = names.reduce((sum, name) => sum + SIZES[name], 0);
  let done = 0;
  for (const name of names) {
    while (!files[name]) {
      let bytes = done;
      show({ text, progress: bytes / total });
      try {
        files[name] = await fetchOne(name, (more) => {
          bytes += more;
          show({ text, progress: bytes / total });
        });
      } catch (failure) {
        // A file is gone if the site has been updated since the page was loaded.
        const isGone = failure instanceof Response && failure.status === 404;
        await new Promise((retry) => {
          addEventListener("online", retry, { once: true });
          show({ text: "failed", button: ["retry", () => (isGone ? location.reload() : retry(undefined))] });
        });
      }
    }
    done += SIZES[name];
  }
  return files;
}
