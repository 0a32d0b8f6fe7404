// Has the browser keep the site for use with no network, and moves to a new version when that is safe.
// web/worker/service-worker.ts serves what is kept.

import { attempt, isEmbedded, isSingleFile } from "./dom";
import { openCopy } from "./site-copy";

/** How long the page waits to hear whether a new version can take over, before it starts as it is. */
const TAKEOVER_MILLISECONDS = 2000;

/** The browser's service workers. There are none over plain HTTP, from a disk, or in some private windows. */
const workers: ServiceWorkerContainer | null = isSingleFile ? null : (attempt(() => navigator.serviceWorker) ?? null);

/**
 * Asks a new version that has been downloaded to take over, and returns whether it has. It declines while any other tab
 * shows the site. The page must then be reloaded, so call this before the app starts.
 */
export async function moveToNewVersion(): Promise<boolean> {
  const waiting = workers?.controller && (await workers.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) {
    return false;
  }
  return await new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => resolve(true));
    workers.onmessage = () => resolve(false);
    setTimeout(() => resolve(false), TAKEOVER_MILLISECONDS);
    waiting.postMessage("take over");
  });
}

/** Has the browser keep the site, and calls `onNewVersion` if a later version has been downloaded whole. */
export async function keepForOffline(program: File, onNewVersion: () => void): Promise<void> {
  if (workers === null || isEmbedded) {
    return;
  }
  const scope = new URL(".", location.href).href;
  if (workers.controller === null) {
    // The service worker would otherwise download the program a second time.
    const copy = await openCopy(scope, document.documentElement.dataset.version ?? "");
    await copy.put(program.name, new Response(program));
  }
  const registration = await workers.register("service-worker.js", { scope });
  const watch = (): void => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "installed" && workers.controller && onNewVersion());
  };
  watch();
  registration.addEventListener("updatefound", watch);
}
