// Serves one whole version of the site from the browser's cache, so that it opens with no network. A new version is
// kept beside it, and takes over when every tab has closed, or when the only tab asks. See web/page/offline.ts.

import { copiesPrefix, openCopy } from "../page/site-copy";

declare const self: ServiceWorkerGlobalScope;
/** This version, its program's file, and the other files that it keeps. web/scripts/assemble.ts fills these in. */
declare const SITE: { version: string; program: string; files: string[] };

const { scope } = self.registration;

async function fetchFresh(name: string): Promise<Response> {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${name}`);
  }
  return response;
}

/** Keeps every file of this version. It fails if the server has only some of them, and the browser tries again later. */
async function keepSite(): Promise<void> {
  const copy = await openCopy(scope, SITE.version);
  const page = await (await fetchFresh(scope)).text();
  if (!page.includes(`data-version="${SITE.version}"`)) {
    throw new Error("the server has the page of another version");
  }
  if ((await copy.match(SITE.program)) === undefined) {
    const program = await fetchFresh(SITE.program);
    // Some servers answer with a page of their own for any file that they lack.
    if (program.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error("the server lacks the program");
    }
    await copy.put(SITE.program, program);
  }
  await Promise.all(SITE.files.map(async (name) => copy.put(name, await fetchFresh(name))));
  await copy.put(scope, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function dropOtherVersions(): Promise<void> {
  const prefix = copiesPrefix(scope);
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + SITE.version);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Takes over if `asker` is the only tab that shows the site, and otherwise tells it that it must wait. */
async function takeOverIfAlone(asker: Client): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.some((tab) => tab.id !== asker.id && tab.url.startsWith(scope))) {
    asker.postMessage("not yet");
  } else {
    await self.skipWaiting();
  }
}

/** Returns the name in the cache of the file at `address`, or null if this version does not keep it. */
function keptName(address: string): string | null {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname === `${scope}index.html` ? scope : origin + pathname;
  return ["", SITE.program, ...SITE.files].some((name) => scope + name === file) ? file : null;
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source as Client)));
self.addEventListener("fetch", (event) => {
  const name = keptName(event.request.url);
  if (name !== null) {
    const kept = openCopy(scope, SITE.version).then((copy) => copy.match(name, { ignoreVary: true }));
    event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(event.request)));
  }
});
