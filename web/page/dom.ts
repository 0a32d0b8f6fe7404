// Small helpers for the page's document.

/** Whether the page is running inside another page's iframe. */
export const isEmbedded: boolean = window.self !== window.top;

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
