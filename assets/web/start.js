// Checks that the browser can run the program, and starts it. Old browsers must be able to read this file, so it is no
// module and uses no new syntax.

/** A module with one SIMD128 instruction. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** @type {Record<string, string[]>} That the browser is too old, that it has no WebGL 2, and that the page is not whole. */
const REFUSALS = {
  en: [
    "This browser is too old for Reversi. It needs Chrome 103, Firefox 114 or Safari 16.4, or a later one.",
    "Reversi draws with WebGL 2, which this browser lacks or has switched off.",
    "Reversi could not be loaded. Check the connection, and reload the page.",
  ],
  fr: [
    "Ce navigateur est trop ancien pour Reversi. Il faut Chrome 103, Firefox 114, Safari 16.4 ou plus récent.",
    "Reversi dessine avec WebGL 2, que ce navigateur n'a pas ou a désactivé.",
    "Reversi n'a pas pu être chargé. Vérifiez la connexion et rechargez la page.",
  ],
  ja: [
    "このブラウザーは古すぎます。Chrome 103、Firefox 114、Safari 16.4以降が必要です。",
    "ReversiにはWebGL 2が必要ですが、このブラウザーでは使えないか、無効になっています。",
    "Reversiを読み込めませんでした。接続を確認して、ページを再読み込みしてください。",
  ],
};

/** @param {number} index */
function refuse(index) {
  const text = /** @type {HTMLElement} */ (document.getElementById("panel-text"));
  text.textContent = REFUSALS[document.documentElement.lang][index];
}

function start() {
  const languages = (navigator.languages || [navigator.language]).map((tag) => tag.slice(0, 2).toLowerCase());
  document.documentElement.lang = languages.filter((tag) => tag in REFUSALS)[0] || "en";
  const hasSimd = "WebAssembly" in window && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
  if (!hasSimd || !("DecompressionStream" in window) || !("BroadcastChannel" in window)) {
    refuse(0);
  } else if (!document.createElement("canvas").getContext("webgl2")) {
    refuse(1);
  } else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/start\.js$/, "page.js");
    script.onerror = () => refuse(2);
    document.head.appendChild(script);
  }
}

start();
