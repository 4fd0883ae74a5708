// Passes on the pointer, the keys, and what a phone's keyboard or an input method types.

import { element } from "./panel.js";
import { PointerPhase } from "./reversi.js";

/** @typedef {(work: (page: import("./reversi.js").Page) => void, drawsNow?: boolean) => void} Call */

/** With Ctrl, every other key is left to the browser. */
const WITH_CTRL = /^([acxyzosplge,]|Arrow\w+|Home|End|Backspace|Delete|Enter)$/;
const PLAIN = /^(.|Arrow\w+|Home|End|Page\w+|Backspace|Delete|Enter|Escape|Tab|F1)$/u;

const field = /** @type {HTMLTextAreaElement} */ (element("field"));
/** What the field held when it was last passed on. */
let passedOn = "";

function clearField() {
  field.value = passedOn = "";
}

/**
 * Gives the keyboard to the unseen field while the program has a text cursor, which brings up a phone's keyboard.
 * @param {[number, number] | null} caret
 */
export function followCaret(caret) {
  if (caret) {
    Object.assign(field.style, { left: `${caret[0]}px`, top: `${caret[1]}px` });
    if (document.activeElement !== field) field.focus();
  } else if (document.activeElement === field) {
    clearField();
    element("stage").focus();
  }
}

/** @param {Call} call */
export function listenToPointer(call) {
  const canvas = element("canvas");
  /** @param {PointerPhase} phase */
  const pass = (phase) => (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary || (event.button !== -1 && event.button % 2 === 1)) return;
    if (phase === PointerPhase.Down) {
      canvas.setPointerCapture(event.pointerId);
      clearField();
      // A phone shows its keyboard again only for a new focus.
      element("stage").focus();
    }
    const isTouch = event.pointerType !== "mouse";
    // A browser opens a keyboard, a file dialog or the clipboard only while a tap is being handled.
    call(
      (page) => page.pointer(phase, event.offsetX, event.offsetY, isTouch, event.button === 2),
      phase === PointerPhase.Up,
    );
  };
  canvas.onpointerdown = pass(PointerPhase.Down);
  canvas.onpointermove = pass(PointerPhase.Move);
  canvas.onpointerup = pass(PointerPhase.Up);
  canvas.onpointercancel = pass(PointerPhase.Gone);
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && pass(PointerPhase.Gone)(event);
  // These would take the focus from the field, or open the browser's menu.
  for (const kind of ["mousedown", "contextmenu"]) canvas.addEventListener(kind, (event) => event.preventDefault());
  canvas.onwheel = (event) => {
    if (!event.ctrlKey) call((page) => page.scroll(event.deltaX, event.deltaY));
  };
}

/** @param {Call} call */
export function listenToKeys(call) {
  addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isComposing || event.target instanceof HTMLButtonElement) return;
    // Windows reports AltGr as Ctrl with Alt.
    const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isOutsideLatin = /^[^ -~]$/.test(event.key) && (ctrl || event.target !== field);
    const typed = (isOutsideLatin && /^Key(.)$/.exec(event.code)?.[1]) || event.key;
    const name = typed.length === 1 && (ctrl || isOutsideLatin) ? typed.toLowerCase() : typed;
    const isBrowsers = event.altKey && !event.getModifierState("AltGraph") && /^(\w|\w\w+)$/.test(name);
    if (isBrowsers || !(ctrl ? WITH_CTRL : PLAIN).test(name)) return;
    event.preventDefault();
    clearField();
    call((page) => page.key(name, ctrl, event.shiftKey));
  });
  // A keyboard may rewrite what it has typed, so the program gets the difference.
  field.oninput = () => {
    const [before, now] = [[...passedOn], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same += 1;
    passedOn = field.value;
    call((page) => {
      for (const _ of before.slice(same)) page.key("Backspace", false, false);
      for (const part of now.slice(same).join("").split(/(\n)/)) {
        if (part === "\n") page.key("Enter", false, false);
        else if (part) page.text(part);
      }
    });
  };
  addEventListener("paste", (event) => {
    event.preventDefault();
    call((page) => page.paste(event.clipboardData?.getData("text/plain") ?? ""));
  });
}
