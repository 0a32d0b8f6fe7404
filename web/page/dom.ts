// Finding the page's own elements.

export const isEmbedded: boolean = window.self !== window.top;

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element === null) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}
