// Saves a talk as one page that holds the app too, and reads the talk that such a page holds.

import { download } from "./files";

/** The page as its file has it, up to this script. It is read before the script has changed anything. */
const PRISTINE: string = document.documentElement.outerHTML;
const ONE_FILE_NAME = "maze-tac-toe.html";

function dataBlock(id: string, text: string): string {
  return `<script type="text/plain" id="${id}">${text}</${"script"}>`;
}

function textOf(id: string): string | null {
  return document.getElementById(id)?.textContent ?? null;
}

/** Returns the packed talk that is inside this page, or null if it has none. The page must have been read whole. */
export function ownTalk(): string | null {
  return textOf("talk");
}

function beforeEndOfBody(page: string, addition: string): string {
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + addition + page.slice(end);
}

/** Returns the one-file page with no talk in it. A page on a disk cannot fetch, so it puts itself together again. */
async function oneFilePage(): Promise<string> {
  if (document.documentElement.hasAttribute("data-single-file")) {
    const blocks = ["licences", "program"].map((id) => dataBlock(id, textOf(id) ?? ""));
    return beforeEndOfBody(`<!doctype html>\n${PRISTINE}`, blocks.join(""));
  }
  const response = await fetch(ONE_FILE_NAME);
  const page = await response.text();
  if (!response.ok || !page.includes("data-single-file")) {
    throw new Error(`this site has no ${ONE_FILE_NAME}`);
  }
  return page;
}

/** Downloads the one-file page as `name`, with the packed talk `bundle` inside it. */
export async function downloadTalkPage(name: string, bundle: string): Promise<void> {
  download(name, new Blob([beforeEndOfBody(await oneFilePage(), dataBlock("talk", bundle))], { type: "text/html" }));
}
