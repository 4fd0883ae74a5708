// Starts the program on the page, draws when it asks to, and carries its messages to the workers.

import { fetchAll } from "./fetching.js";
import { followCaret, listenToKeys, listenToPointer } from "./input.js";
import { mirror } from "./mirror.js";
import { element, say } from "./panel.js";
import init, { Page } from "./reversi.js";
import { services, storedFiles, upload } from "./services.js";

const ASSETS = ["master.weights", "human.weights", "openings.book"];
/** The store's worker has this number. */
const STORE = 0;
const INSIDE = "inside";
/** A worker that has had nothing to do for this many milliseconds gives its memory back. */
const LONGEST_REST = 30_000;

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const gl = /** @type {WebGL2RenderingContext} */ (
  canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })
);
const reload = () => location.reload();

/** @type {Page | undefined} There is none before the start, or after `end`. */
let page;
/** @type {Map<number, { worker: Worker, rest?: number }>} */
const workers = new Map();
/** @type {Record<string, ArrayBuffer> | undefined} */
let assets;
/** @type {Record<string, Blob> | undefined} The same, in a form that workers share without a copy. */
let blobs;
/** @type {import("./panel.js").Saying | undefined} How fetching them goes. It is shown only while something waits. */
let fetching;
let [isWaiting, timer, frame] = [false, 0, 0];

/** @param {import("./panel.js").Saying} saying */
function end(saying) {
  if (!page) return;
  page = undefined;
  for (const { worker } of workers.values()) worker.terminate();
  say(saying);
}

/** @param {string} detail */
const crashed = (detail) => end({ text: "crashed", detail, button: ["reload", reload] });
const takenOver = () => end({ text: "elsewhere", button: ["here", reload] });

function showState() {
  if (page && gl.isContextLost()) say({ text: "graphics", button: ["reload", reload] });
  else if (page) say(isWaiting ? fetching : undefined, false);
}

/** @type {import("./input.js").Call} */
function call(work, drawsNow = false) {
  if (!page) return;
  try {
    work(page);
    if (drawsNow && !gl.isContextLost()) {
      page.settle();
      const shown = JSON.parse(page.draw());
      mirror(shown.controls, ({ id, role }) => call((page) => page.activate(BigInt(id), role === "textbox"), true));
      followCaret(shown.caret);
      // One entry in the history stands for everything that Back can close here.
      if (shown.goes_back && history.state !== INSIDE) history.pushState(INSIDE, "");
      canvas.style.cursor = shown.cursor;
      document.documentElement.style.background = shown.background;
    }
    const [due, frameDue] = page.settle();
    if (frameDue === 0 && !frame && !gl.isContextLost()) {
      frame = requestAnimationFrame(() => {
        frame = 0;
        call(() => {}, true);
      });
    }
    const wait = Math.min(due, frameDue || Infinity);
    clearTimeout(timer);
    if (wait < Infinity) timer = setTimeout(() => call(() => {}), Math.ceil(wait));
  } catch (error) {
    crashed(String(error));
  }
}

/** @param {number} number */
function startWorker(number) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => crashed(event.message ?? "a worker could not be started");
  worker.onmessage = ({ data }) => {
    if (data instanceof Uint8Array) call((page) => page.receive(data));
    else if (data.isTakenOver) takenOver();
    else crashed(data.crash);
  };
  worker.postMessage({ program, isStore: number === STORE, blobs });
  return worker;
}

Object.assign(globalThis, {
  host: {
    ...services(call),
    crashed,
    hasAssets: () => assets !== undefined,
    assetLength: (/** @type {string} */ name) => assets?.[name].byteLength,
    /** @type {(name: string, into: Uint8Array) => void} */
    readAsset: (name, into) => assets && into.set(new Uint8Array(assets[name])),
    cores: () => navigator.hardwareConcurrency ?? 2,
    /** @type {(number: number, message: Uint8Array<ArrayBuffer>) => void} */
    send(number, message) {
      const { worker, rest } = workers.get(number) ?? { worker: startWorker(number) };
      clearTimeout(rest);
      workers.set(number, { worker });
      worker.postMessage(message, [message.buffer]);
    },
    /** @param {number} number */
    rest(number) {
      const entry = /** @type {{ worker: Worker, rest?: number }} */ (workers.get(number));
      entry.rest = setTimeout(() => {
        entry.worker.terminate();
        workers.delete(number);
      }, LONGEST_REST);
    },
    // A busy worker reads no messages, and shared memory needs headers that a plain file host does not send. But a
    // worker can see at any time whether the address of a blob is still valid.
    newSignal: () => URL.createObjectURL(new Blob()),
    raiseSignal: (/** @type {string} */ signal) => URL.revokeObjectURL(signal),
    /** @param {boolean} waits */
    setWaiting(waits) {
      if (waits === isWaiting) return;
      isWaiting = waits;
      showState();
    },
    /** @type {(title: string, language: string) => void} */
    setTitle(title, language) {
      document.title = title;
      document.documentElement.lang = language;
    },
  },
});

function listenToPage() {
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    // A phone's third pixel costs more than twice the drawing, and cannot be seen.
    const ratio = Math.min(devicePixelRatio, 2);
    [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    call((page) => page.resize(canvas.width, canvas.height, ratio), true);
  };
  const light = matchMedia("(prefers-color-scheme: light)");
  const tellSurroundings = () => call((page) => page.setSurroundings(document.hidden, light.matches));
  const openLink = () => {
    const address = location.href;
    if (!location.hash) return;
    // A reload should return to the game as it then is.
    history.replaceState(null, "", location.pathname + location.search);
    call((page) => page.openLink(address));
  };
  for (const listener of [tellSurroundings, resize, openLink]) listener();
  light.onchange = document.onvisibilitychange = tellSurroundings;
  self.onresize = resize;
  // This also comes when a link changes only what follows the #.
  self.onpopstate = () => (location.hash ? openLink() : call((page) => page.back()));
  self.ondragover = (event) => event.preventDefault();
  self.ondrop = (event) => {
    event.preventDefault();
    upload(call, [...(event.dataTransfer?.files ?? [])], true);
  };
  canvas.addEventListener("webglcontextlost", (event) => {
    // That asks for it to be given back.
    event.preventDefault();
    showState();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    call((page) => page.paintWith(gl));
    showState();
  });
}

const program = await WebAssembly.compile((await fetchAll(["reversi.wasm"], "loading", say))["reversi.wasm"]);
await init({ module_or_path: program });

// The newest tab has the games. worker.js makes sure that an older one writes no more, even if it misses this.
const tabs = new BroadcastChannel("reversi");
tabs.postMessage("started");
tabs.onmessage = takenOver;
for (const { path, bytes } of storedFiles()) Page.loadFile(path, bytes);
try {
  page = Page.start(
    gl,
    crypto.getRandomValues(new BigUint64Array(1))[0],
    matchMedia("(prefers-reduced-motion)").matches,
  );
} catch (error) {
  say({ text: "crashed", detail: String(error), button: ["reload", reload] });
}
listenToPointer(call);
listenToKeys(call);
listenToPage();
showState();
element("stage").focus();

assets = await fetchAll(ASSETS, "engine", (saying) => {
  fetching = saying;
  showState();
});
blobs = Object.fromEntries(Object.entries(assets).map(([name, bytes]) => [name, new Blob([bytes])]));
workers.get(STORE)?.worker.postMessage({ blobs });
call((page) => page.onAssets());
// It comes last, so that it finds every file in the browser's cache. A page that is not served securely has none.
navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
