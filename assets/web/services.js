// The browser's files, clipboard, sharing, sound and letters.

/** @typedef {import("./input.js").Call} Call */

const FILE_KEY = "reversi:";

/** The files of the data folder, which local storage holds as one letter for each byte. */
export function storedFiles() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(`${FILE_KEY}/`));
    const bytes = (/** @type {string} */ text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return entries.map(([key, text]) => ({ path: key.slice(FILE_KEY.length), bytes: bytes(text) }));
  } catch {
    // Storage is switched off, which the first write reports.
    return [];
  }
}

/**
 * @param {Call} call
 * @param {File[]} files
 * @param {boolean} isDropped
 */
export async function upload(call, files, isDropped) {
  const names = files.map((file) => file.webkitRelativePath || file.name);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  let fits = false;
  if (files.length) {
    call((page) => {
      fits = page.beginUpload(names[0].split("/")[0], size);
    });
  }
  if (!fits) return;
  const contents = await Promise.all(files.map((file) => file.arrayBuffer().catch(() => undefined)));
  call((page) => {
    for (const [index, bytes] of contents.entries()) page.upload(names[index], bytes && new Uint8Array(bytes));
    // WTHOR's tables of names are read with the games beside them.
    const wanted = names.filter((name) => names.length === 1 || !/\.(jou|trn)$/i.test(name));
    for (const name of new Set(wanted.map((name) => name.split("/")[0]))) page.useUpload(name, isDropped);
  });
}

/** @param {Call} call */
export function services(call) {
  /** @type {AudioContext | undefined} */
  let speaker;
  // A browser plays nothing before the first touch.
  for (const kind of ["pointerup", "keydown"]) {
    addEventListener(
      kind,
      () => {
        speaker ??= new AudioContext();
        speaker.resume();
      },
      true,
    );
  }
  /** @param {() => Promise<void>} write */
  const copy = async (write, isAnnounced = true, isLink = false) => {
    const isDone = await (async () => write())().then(
      () => true,
      () => false,
    );
    if (isAnnounced || !isDone) call((page) => page.onCopied(isDone, isLink));
  };
  const sheet = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );

  return {
    /** @type {(path: string, bytes?: Uint8Array) => void} */
    keepFile(path, bytes) {
      if (bytes) localStorage.setItem(FILE_KEY + path, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      else localStorage.removeItem(FILE_KEY + path);
    },
    askToPersist() {
      navigator.storage?.persist?.();
      try {
        const isFirst = !localStorage.getItem(`${FILE_KEY}asked`);
        localStorage.setItem(`${FILE_KEY}asked`, "yes");
        return isFirst;
      } catch {
        return false;
      }
    },
    /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @param {boolean} isFolder */
    chooseFiles(isFolder) {
      const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
      Object.assign(chooser, { value: "", webkitdirectory: isFolder });
      chooser.onchange = () => upload(call, [...(chooser.files ?? [])], false);
      chooser.click();
    },
    /** @type {(text: string, isAnnounced: boolean) => Promise<void>} */
    copyText: (text, isAnnounced) => copy(() => navigator.clipboard.writeText(text), isAnnounced),
    /** @type {(width: number, rgba: Uint8Array) => void} */
    copyImage(width, rgba) {
      const image = new ImageData(new Uint8ClampedArray(rgba), width);
      const canvas = new OffscreenCanvas(width, image.height);
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      copy(() => navigator.clipboard.write([new ClipboardItem({ "image/png": canvas.convertToBlob() })]));
    },
    async readClipboard() {
      const text = await (async () => navigator.clipboard.readText())().catch(() => undefined);
      call((page) => page.onClipboard(text));
    },
    /** @param {string} fragment */
    async share(fragment) {
      const url = `${location.origin}${location.pathname}#${fragment}`;
      const copyLink = () => copy(() => navigator.clipboard.writeText(url), true, true);
      if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyLink();
      await navigator.share({ url }).catch((error) => (error.name === "AbortError" ? undefined : copyLink()));
    },
    toggleFullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.(),
    /** @type {(samples: Float32Array, sampleRate: number) => void} */
    play(samples, sampleRate) {
      if (!speaker) return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(speaker, { buffer });
      source.connect(speaker.destination);
      source.start();
    },
    /** @type {(letter: string, font: string, side: number, baseline: number) => Float32Array} */
    drawLetter(letter, font, side, baseline) {
      sheet.canvas.width = sheet.canvas.height = side;
      sheet.font = font;
      sheet.fillText(letter, 0, baseline);
      const coverage = sheet.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 3);
      return Float32Array.from([sheet.measureText(letter).width, ...coverage]);
    },
  };
}
