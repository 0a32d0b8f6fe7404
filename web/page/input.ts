// Passes mouse, touch and keyboard events to the app.

import { byId, isEmbedded } from "./dom";
import type { Send, TouchPhase } from "./messages";
import type { Screen } from "./screen";

/** The size of one notch of a mouse wheel in each `WheelEvent.deltaMode`: pixels, lines and pages. */
const NOTCH_BY_DELTA_MODE = [100, 3, 1];
/** The factor by which a touchpad's pinch is amplified. Browsers report a pinch as tiny wheel turns with Ctrl. */
const PINCH_GAIN = 4;
/** A click event within this time of a pointer's release belongs to that release, which the app already knows of. */
const POINTER_CLICK_MILLISECONDS = 700;
/** The keys that go to the app even while a text field has the focus. */
const KEYS_PASSED_ON_FROM_FIELDS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

/** Whether the keyboard is Apple's. There Ctrl with an arrow belongs to the system, and Cmd to the browser. */
const HAS_APPLE_KEYS = /^(Mac|iP)/.test(navigator.platform);

function isOnTextField(event: Event): boolean {
  return event.target instanceof HTMLInputElement;
}

/** Sends the app every mouse, pen, touch and wheel event on it, and the clicks of a screen reader. */
export function listenToPointers(send: Send, screen: Screen): void {
  const appElement = byId("app");
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** Sends `event` as a touch if a finger caused it, and returns whether one did. */
  const sendIfTouch = (event: PointerEvent, phase: TouchPhase): boolean => {
    if (event.pointerType === "touch") {
      send({ type: "touch", finger: event.pointerId, phase, ...screen.pointOf(event) });
    }
    return event.pointerType === "touch";
  };
  const sendMove = (event: MouseEvent): void => void send({ type: "pointerMoved", ...screen.pointOf(event) });

  appElement.addEventListener("pointerdown", (event) => {
    if (isOnTextField(event)) {
      return;
    }
    // The element under the pointer may be removed before the release, which would then be lost.
    appElement.setPointerCapture(event.pointerId);
    if (!document.hasFocus()) {
      appElement.focus({ preventScroll: true });
    }
    if (!sendIfTouch(event, "began")) {
      sendMove(event);
      send({ type: "pressed", button: event.button });
    }
  });
  appElement.addEventListener("pointermove", (event) => {
    if (!sendIfTouch(event, "moved")) {
      sendMove(event);
    }
  });
  appElement.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (!sendIfTouch(event, "ended")) {
      send({ type: "released" });
    }
  });
  appElement.addEventListener("pointercancel", (event) => {
    if (!sendIfTouch(event, "cancelled")) {
      send({ type: "released" });
    }
  });
  appElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") {
      send({ type: "pointerLeft" });
    }
  });
  // The browser must not move the focus, which the app does, or open its menu, since the right button erases.
  for (const type of ["mousedown", "contextmenu"]) {
    appElement.addEventListener(type, (event) => {
      if (!isOnTextField(event)) {
        event.preventDefault();
      }
    });
  }
  // A screen reader activates a control with a click event alone, and sends no pointer events.
  appElement.addEventListener("click", (event) => {
    const id = event.target instanceof HTMLElement ? event.target.dataset.id : undefined;
    if (
      id !== undefined &&
      !isOnTextField(event) &&
      (event.detail === 0 || event.timeStamp - releasedAt > POINTER_CLICK_MILLISECONDS)
    ) {
      send({ type: "activated", id });
    }
  });
  const onWheel = (event: WheelEvent): void => {
    const notches = -event.deltaY / (NOTCH_BY_DELTA_MODE[event.deltaMode] ?? 1);
    const isPinch = event.ctrlKey;
    sendMove(event);
    if (
      send({
        type: "wheel",
        notches: isPinch ? Math.max(-1, Math.min(notches * PINCH_GAIN, 1)) : notches,
        isPinch,
        isEmbedded,
      })
    ) {
      event.preventDefault();
    }
  };
  appElement.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Sends the app the key presses in `page`, except typing in a text field and those for which `isLeftToBrowser` returns
 * true. The browser keeps any key that the app has no use for.
 */
export function listenToKeys(
  send: Send,
  page = document,
  isLeftToBrowser = (_: KeyboardEvent): boolean => false,
): void {
  page.addEventListener("keydown", (event) => {
    // Chrome's autofill sends a keydown event that has no `key`.
    const { key = "", code = "" } = event;
    const isTyping = isOnTextField(event) && !KEYS_PASSED_ON_FROM_FIELDS.includes(key) && key !== "F5";
    const isMacHistory = event.metaKey && key.startsWith("Arrow");
    if (isTyping || isMacHistory || event.isComposing || isLeftToBrowser(event)) {
      return;
    }
    // People expect Space to press the focused button of a web page, and the app does that for Enter.
    const pressesButton = key === " " && event.target instanceof HTMLButtonElement;
    // Windows reports AltGr as Ctrl and Alt.
    const isAltGraph = event.getModifierState?.("AltGraph");
    const isOptionArrow = HAS_APPLE_KEYS && event.altKey && key.startsWith("Arrow");
    const ctrl = (event.ctrlKey && !isAltGraph) || event.metaKey || isOptionArrow;
    const alt = event.altKey && !isAltGraph && !isOptionArrow;
    if (
      send({
        type: "key",
        key: pressesButton ? "Enter" : key,
        code,
        ctrl,
        shift: event.shiftKey,
        alt,
        repeat: event.repeat,
      })
    ) {
      event.preventDefault();
    }
  });
}
