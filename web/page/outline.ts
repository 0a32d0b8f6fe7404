// The picture's words and controls as elements: for a screen reader, for Tab, and for a phone's keyboard.

import { byId, isEmbedded } from "./dom";
import type { Item, Send } from "./messages";

const TAGS = { button: "button", picture: "button", field: "input", slider: "div", text: "p" } as const;
/** As the app's own fields. */
const LONGEST_FIELD = 4000;

export class Outline {
  private shown = new Map<string, { element: HTMLElement; said: string }>();
  /** Whether the focus is moving because the app has said so. */
  private isFollowing = false;
  private readonly room = byId("app");

  constructor(private readonly send: Send) {
    this.room.addEventListener("focusin", ({ target }) => {
      if (!this.isFollowing && target instanceof HTMLElement && target.dataset.id !== undefined) {
        send({ type: "focused", id: target.dataset.id });
      }
    });
  }

  follow(items: Item[], density: number): void {
    this.isFollowing = true;
    const hadFocus = this.room.contains(document.activeElement);
    const before = this.shown;
    this.shown = new Map();
    const elements = items.map((item) => {
      const key = `${item.role} ${item.id}`;
      const { element, said } = before.get(key) ?? { element: this.create(item), said: "" };
      const says = JSON.stringify([item, density]);
      if (says !== said) {
        describe(element, item, density);
      }
      before.delete(key);
      this.shown.set(key, { element, said: says });
      return element;
    });
    for (const { element } of before.values()) {
      element.remove();
    }
    arrange(
      byId("announced"),
      elements.filter((_, index) => items[index]?.isAnnounced),
    );
    arrange(
      byId("outline"),
      elements.filter((_, index) => !items[index]?.isAnnounced),
    );
    // A frame must not take the focus from the page that it sits in.
    if (hadFocus || !isEmbedded) {
      this.focus(elements[items.findIndex((item) => item.hasFocus)] ?? this.room);
    }
    this.isFollowing = false;
  }

  private focus(element: HTMLElement): void {
    const isOutside = element === this.room && !document.hasFocus();
    if (document.activeElement !== element && !isOutside) {
      element.focus({ preventScroll: true });
      if (element instanceof HTMLInputElement) {
        element.select();
      }
    }
  }

  private create({ role, id, value }: Item): HTMLElement {
    const element = document.createElement(TAGS[role]);
    element.className = `item ${role}`;
    if (role !== "text") {
      element.dataset.id = id;
      element.tabIndex = 0;
    }
    if (role === "slider") {
      element.setAttribute("role", "slider");
    }
    if (element instanceof HTMLInputElement) {
      const hints = { autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done" };
      Object.assign(element, hints, { value, maxLength: LONGEST_FIELD });
      element.addEventListener("input", () => this.send({ type: "typed", id, text: element.value }));
    }
    return element;
  }
}

function describe(element: HTMLElement, { role, name, value, rect, isEnabled }: Item, density: number): void {
  const [left, top, width, height] = rect.map((pixels) => `${pixels / density}px`);
  Object.assign(element.style, { left, top, width, height });
  if (role === "field" || role === "slider") {
    element.setAttribute("aria-label", name);
  } else if (element.textContent !== name) {
    element.textContent = name;
  }
  if (role === "slider" && value !== null) {
    element.setAttribute("aria-valuetext", value);
    element.setAttribute("aria-valuenow", value.replace(/\D/g, ""));
  } else if (role === "button") {
    // It stays focusable, so that the focus is not lost when Undo has nothing left to undo.
    element.setAttribute("aria-disabled", String(!isEnabled));
    element.tabIndex = isEnabled ? 0 : -1;
    if (value !== null) {
      element.setAttribute("aria-pressed", value);
    }
  }
}

/** Moves only what is out of place. */
function arrange(parent: HTMLElement, elements: HTMLElement[]): void {
  for (const child of [...parent.children]) {
    if (!elements.includes(child as HTMLElement)) {
      child.remove();
    }
  }
  for (const [index, element] of elements.entries()) {
    if (parent.children[index] !== element) {
      parent.insertBefore(element, parent.children[index] ?? null);
    }
  }
}
