// What the page and its service worker agree on about the copies of the site that the browser keeps.

/** Returns the start of the name of every copy of the site at `scope`. Other sites on the same host have their own. */
export function copiesPrefix(scope: string): string {
  return `maze-tac-toe ${scope} `;
}

/** Opens the cache that holds one version of the site at `scope`. No cache holds files of two versions. */
export function openCopy(scope: string, version: string): Promise<Cache> {
  return caches.open(copiesPrefix(scope) + version);
}
