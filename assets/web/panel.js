// What the page says while the program cannot speak for itself.

const WORDS = {
  en: {
    loading: "Loading Reversi…",
    engine: "Fetching the engine…",
    failed: "The download failed. Check the connection.",
    retry: "Try again",
    elsewhere: "Reversi is now open in another tab. Your games are kept.",
    here: "Use it here",
    graphics: "The browser has paused the graphics. Your game is kept.",
    crashed: "Something went wrong. Your game is kept.",
    reload: "Reload",
  },
  fr: {
    loading: "Chargement de Reversi…",
    engine: "Téléchargement du moteur…",
    failed: "Le téléchargement a échoué. Vérifiez la connexion.",
    retry: "Réessayer",
    elsewhere: "Reversi est maintenant ouvert dans un autre onglet. Vos parties sont gardées.",
    here: "L'utiliser ici",
    graphics: "Le navigateur a suspendu l'affichage. Votre partie est gardée.",
    crashed: "Un problème est survenu. Votre partie est gardée.",
    reload: "Recharger",
  },
  ja: {
    loading: "Reversiを読み込んでいます…",
    engine: "エンジンを取得しています…",
    failed: "ダウンロードに失敗しました。接続を確認してください。",
    retry: "再試行",
    elsewhere: "Reversiは別のタブで開かれました。対局は保存されています。",
    here: "ここで使う",
    graphics: "ブラウザーが描画を止めました。対局は保存されています。",
    crashed: "問題が起きました。対局は保存されています。",
    reload: "再読み込み",
  },
};

/** @typedef {keyof typeof WORDS.en} Word */
/** @typedef {{ text: Word, detail?: string, progress?: number, button?: [Word, () => void] }} Saying */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Covers the page with a saying or, if the game can go on meanwhile, shows it in a strip.
 * @param {Saying | undefined} saying
 */
export function say(saying, covers = true) {
  const [panel, button] = [element("panel"), element("panel-button")];
  const progress = /** @type {HTMLProgressElement} */ (element("panel-progress"));
  panel.hidden = !saying;
  if (!saying) return;
  const words = WORDS[/** @type {keyof typeof WORDS} */ (document.documentElement.lang)];
  const text = saying.detail ? `${words[saying.text]} (${saying.detail})` : words[saying.text];
  panel.classList.toggle("covering", covers);
  if (element("panel-text").textContent !== text) element("panel-text").textContent = text;
  progress.hidden = saying.progress === undefined;
  progress.value = saying.progress ?? 0;
  button.hidden = !saying.button;
  button.textContent = saying.button ? words[saying.button[0]] : "";
  button.onclick = saying.button?.[1] ?? null;
}
