// Small helpers for the page's document.

/** Whether the page is running inside another page's iframe. */
export const isEmbedded: boolean = window.self !== window.top;

/** Whether this is the one-file page, which has the program inside it. */
export const isSingleFile: boolean = document.documentElement.hasAttribute("data-single-file");

/** Whether the browser has Safari's engine, as every browser on an iPhone has. */
export const isWebKit: boolean = navigator.vendor.startsWith("Apple");

/** Returns the element of index.html that has this id, and throws if there is none. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}

/** Returns what `act` returns, or null if it throws, as it does where storage or the history is forbidden. */
export function attempt<T>(act: () => T): T | null {
  try {
    return act();
  } catch {
    return null;
  }
}

/** Returns whether a canvas gives back the pixels that were drawn. Against fingerprinting, some browsers give noise. */
export function canReadPixels(): boolean {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  context?.fillRect(0, 0, 4, 4);
  // Other browsers change only the lowest bits, which does no harm.
  const isOpaqueBlack = (value: number, index: number): boolean => Math.abs(value - (index % 4 === 3 ? 255 : 0)) < 8;
  return context?.getImageData(0, 0, 4, 4).data.every(isOpaqueBlack) ?? false;
}
