// Runs the program in a worker, either to search or to keep the store. The database lives in IndexedDB, in blocks.

import init, { SearchEnd, StoreEnd } from "./reversi.js";

/** @type {Record<string, Blob> | undefined} */
let blobs;

Object.assign(globalThis, {
  host: {
    crashed: (/** @type {string} */ crash) => postMessage({ crash }),
    hasAssets: () => blobs !== undefined,
    assetLength: (/** @type {string} */ name) => blobs?.[name].size,
    /** @type {(name: string, into: Uint8Array) => void} */
    readAsset(name, into) {
      const buffer = new FileReaderSync().readAsArrayBuffer(blobs?.[name] ?? new Blob());
      into.set(new Uint8Array(buffer));
      // That frees it now. A worker that is busy searching collects no garbage.
      buffer.transfer?.(0);
    },
    post: (/** @type {Uint8Array<ArrayBuffer>} */ message) => postMessage(message, [message.buffer]),
    /** @param {string} signal */
    isRaised(signal) {
      const request = new XMLHttpRequest();
      request.open("GET", signal, false);
      try {
        request.send();
        return request.status !== 200;
      } catch {
        return true;
      }
    },
  },
});

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** Marks the database as this worker's and reads it, in one transaction. Returns the store, and how to write to it. */
async function openStore() {
  const opening = indexedDB.open("reversi", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games.sqlite");
  const [storage, owner] = [await answer(opening), Math.random()];
  const begin = () =>
    storage.transaction("games.sqlite", "readwrite", { durability: "strict" }).objectStore("games.sqlite");
  const [records, numbered] = [begin(), IDBKeyRange.bound(0, Infinity)];
  records.put(owner, "owner");
  const [length, indices, blocks] = await Promise.all([
    answer(records.get("length")),
    answer(records.getAllKeys(numbered)),
    answer(records.getAll(numbered)),
  ]);
  // With a full quota the mark may fail, and the games can still be read.
  const isMarked = await committed(records.transaction).then(
    () => true,
    () => false,
  );
  const store = StoreEnd.start(length ?? 0);
  for (const index of indices) store.loadBlock(Number(index), blocks.shift());

  /** @param {Uint32Array} changed */
  const write = async (changed) => {
    if (!isMarked) throw new Error("the database is not ours");
    const records = begin();
    if ((await answer(records.get("owner"))) !== owner) {
      postMessage({ isTakenOver: true });
      throw new Error("another tab has the database");
    }
    for (const index of changed) records.put(store.block(index), index);
    records.put(store.length(), "length");
    records.delete(IDBKeyRange.bound(store.blockCount(), Infinity));
    await committed(records.transaction);
  };
  return { store, write };
}

/** @type {Uint8Array[]} */
const messages = [];
let wake = () => {};

async function nextMessages() {
  while (!messages.length) {
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
    });
  }
  return messages.splice(0);
}

async function keepStore() {
  // What cannot be read must not be overwritten, so the store then lasts only as long as the tab.
  const { store, write } = await openStore().catch((error) => ({
    store: StoreEnd.start(0),
    write: () => Promise.reject(error),
  }));
  for (;;) {
    for (const message of await nextMessages()) store.receive(message);
    const changed = store.work();
    store.stored(
      !changed.length ||
        (await write(changed).then(
          () => true,
          () => false,
        )),
    );
  }
}

async function search() {
  const searcher = SearchEnd.start();
  for (;;) for (const message of await nextMessages()) searcher.run(message);
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    messages.push(data);
    return wake();
  }
  blobs = data.blobs;
  if (data.program) {
    const running = init({ module_or_path: data.program }).then(data.isStore ? keepStore : search);
    running.catch((error) => postMessage({ crash: String(error) }));
  }
};
