// Mirrors the texts and controls on the canvas as HTML elements, which the app calls its outline. Screen readers, the
// Tab key and a phone's keyboard all need real elements.

import { byId, isEmbedded } from "./dom";
import type { Item, Send } from "./messages";

const TAGS = { button: "button", picture: "button", field: "input", slider: "div", text: "p" } as const;
/** The maximum number of characters in a text field. The app's own fields have the same limit. */
const MAX_FIELD_LENGTH = 4000;

export class Outline {
  /** The elements on the page, by role and id, each with the JSON of the item that was last applied to it. */
  private shown = new Map<string, { element: HTMLElement; appliedJson: string }>();
  /** Whether `update` is running. A change of focus then comes from the app, and is not reported back to it. */
  private isUpdating = false;
  private readonly appElement = byId("app");

  constructor(private readonly send: Send) {
    this.appElement.addEventListener("focusin", ({ target }) => {
      if (!this.isUpdating && target instanceof HTMLElement && target.dataset.id !== undefined) {
        send({ type: "focused", id: target.dataset.id });
      }
    });
  }

  /** Makes the elements and the focus match `items`. `density` is the number of canvas pixels in a CSS pixel. */
  update(items: Item[], density: number): void {
    this.isUpdating = true;
    const hadFocus = this.appElement.contains(document.activeElement);
    const before = this.shown;
    this.shown = new Map();
    const elements = items.map((item) => {
      const key = `${item.role} ${item.id}`;
      const { element, appliedJson } = before.get(key) ?? { element: this.create(item), appliedJson: "" };
      const json = JSON.stringify([item, density]);
      if (json !== appliedJson) {
        applyItem(element, item, density);
      }
      before.delete(key);
      this.shown.set(key, { element, appliedJson: json });
      return element;
    });
    for (const { element } of before.values()) {
      element.remove();
    }
    setChildren(
      byId("announced"),
      elements.filter((_, index) => items[index]?.isAnnounced),
    );
    setChildren(
      byId("outline"),
      elements.filter((_, index) => !items[index]?.isAnnounced),
    );
    // An iframe must not take the focus from the page around it.
    if (hadFocus || !isEmbedded) {
      this.focus(elements[items.findIndex((item) => item.hasFocus)] ?? this.appElement);
    }
    this.isUpdating = false;
  }

  /** Moves the focus to `element`, and selects its text if it is a text field. */
  private focus(element: HTMLElement): void {
    const isPageUnfocused = element === this.appElement && !document.hasFocus();
    if (document.activeElement !== element && !isPageUnfocused) {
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
      Object.assign(element, hints, { value, maxLength: MAX_FIELD_LENGTH });
      element.addEventListener("input", () => this.send({ type: "typed", id, text: element.value }));
    }
    return element;
  }
}

/** Gives `element` the item's position, size, name and state. `density` is the canvas pixels in a CSS pixel. */
function applyItem(element: HTMLElement, { role, name, value, rect, isEnabled }: Item, density: number): void {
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
    // A `disabled` button would lose the focus, as when Undo runs out of steps, so only ARIA says that it is off.
    element.setAttribute("aria-disabled", String(!isEnabled));
    element.tabIndex = isEnabled ? 0 : -1;
    if (value !== null) {
      element.setAttribute("aria-pressed", value);
    }
  }
}

/** Makes `elements` the children of `parent`. Only those out of place are moved, since moving one loses its focus. */
function setChildren(parent: HTMLElement, elements: HTMLElement[]): void {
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
