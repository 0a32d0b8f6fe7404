// The mouse, fingers and keys.

import { byId } from "./dom";
import type { Send, TouchPhase } from "./messages";
import type { Screen } from "./screen";

/** A wheel's notch in each unit that a browser may give it in: pixels, lines and pages. */
const NOTCHES = [100, 3, 1];
/** A touchpad's pinch comes as small turns of the wheel with Ctrl. */
const PINCH_GAIN = 4;
/** A click this soon after a release is that release's own. */
const ECHO_MILLISECONDS = 700;
const FIELD_KEYS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

function isField(event: Event): boolean {
  return event.target instanceof HTMLInputElement;
}

export function listenToPointers(send: Send, screen: Screen): void {
  const room = byId("app");
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** Says whether it was a finger's. */
  const touch = (event: PointerEvent, phase: TouchPhase): boolean => {
    if (event.pointerType === "touch") {
      send({ type: "touch", finger: event.pointerId, phase, ...screen.pointOf(event) });
    }
    return event.pointerType === "touch";
  };
  const move = (event: MouseEvent): void => void send({ type: "pointerMoved", ...screen.pointOf(event) });

  room.addEventListener("pointerdown", (event) => {
    if (isField(event)) {
      return;
    }
    // The control under the pointer may be gone before it lifts.
    room.setPointerCapture(event.pointerId);
    if (!document.hasFocus()) {
      room.focus({ preventScroll: true });
    }
    if (!touch(event, "began")) {
      move(event);
      send({ type: "pressed", button: event.button });
    }
  });
  room.addEventListener("pointermove", (event) => touch(event, "moved") || move(event));
  room.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    touch(event, "ended") || send({ type: "released" });
  });
  room.addEventListener("pointercancel", (event) => touch(event, "cancelled") || send({ type: "released" }));
  room.addEventListener("pointerleave", (event) => event.pointerType === "touch" || send({ type: "pointerLeft" }));
  // The app moves the focus itself, and the right button erases.
  for (const type of ["mousedown", "contextmenu"]) {
    room.addEventListener(type, (event) => isField(event) || event.preventDefault());
  }
  // A screen reader clicks with no pointer.
  room.addEventListener("click", (event) => {
    const id = event.target instanceof HTMLElement ? event.target.dataset.id : undefined;
    if (
      id !== undefined &&
      !isField(event) &&
      (event.detail === 0 || event.timeStamp - releasedAt > ECHO_MILLISECONDS)
    ) {
      send({ type: "activated", id });
    }
  });
  const turn = (event: WheelEvent): void => {
    const notches = -event.deltaY / (NOTCHES[event.deltaMode] ?? 1);
    const isPinch = event.ctrlKey;
    move(event);
    if (
      send({ type: "wheel", notches: isPinch ? Math.max(-1, Math.min(notches * PINCH_GAIN, 1)) : notches, isPinch })
    ) {
      event.preventDefault();
    }
  };
  room.addEventListener("wheel", turn, { passive: false });
}

/** `isOwn` says whether a key is the page's own business. */
export function listenToKeys(send: Send, page = document, isOwn = (_: KeyboardEvent): boolean => false): void {
  page.addEventListener("keydown", (event) => {
    // Chrome's autofill sends one with no key.
    const { key = "", code = "" } = event;
    const isTyping = isField(event) && !FIELD_KEYS.includes(key) && key !== "F5";
    const isMacHistory = event.metaKey && key.startsWith("Arrow");
    if (isTyping || isMacHistory || event.isComposing || isOwn(event)) {
      return;
    }
    // On a page, Space presses the button that has the focus.
    const presses = key === " " && event.target instanceof HTMLButtonElement;
    // Windows reports AltGr as Ctrl and Alt.
    const isAltGraph = event.getModifierState?.("AltGraph");
    const [ctrl, alt] = [(event.ctrlKey && !isAltGraph) || event.metaKey, event.altKey && !isAltGraph];
    if (
      send({ type: "key", key: presses ? "Enter" : key, code, ctrl, shift: event.shiftKey, alt, repeat: event.repeat })
    ) {
      event.preventDefault();
    }
  });
}
