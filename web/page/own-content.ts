// Saves a talk or some levels as one page that holds the app too, and reads what such a page holds.

import { isSingleFile } from "./dom";
import { download } from "./files";
import type { OwnContent } from "./messages";

/** The page as its file has it, up to this script. It is read before the script has changed anything. */
const PRISTINE: string = document.documentElement.outerHTML;
const ONE_FILE_NAME = "maze-tac-toe.html";

function dataBlock(id: string, text: string): string {
  return `<script type="text/plain" id="${id}">${text}</${"script"}>`;
}

function textOf(id: string): string | null {
  return document.getElementById(id)?.textContent ?? null;
}

/** Returns the talk or the link that is inside this page, or null if it has none. The page must have been read whole. */
export function ownContent(content: OwnContent): string | null {
  return textOf(content);
}

function beforeEndOfBody(page: string, addition: string): string {
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + addition + page.slice(end);
}

/** Returns the one-file page with nothing in it. A page on a disk cannot fetch, so it puts itself together again. */
async function oneFilePage(): Promise<string> {
  if (isSingleFile) {
    const blocks = ["licences", "program"].map((id) => dataBlock(id, textOf(id) ?? ""));
    return beforeEndOfBody(`<!doctype html>\n${PRISTINE}`, blocks.join(""));
  }
  const response = await fetch(ONE_FILE_NAME);
  const page = await response.text();
  if (!response.ok || !/<html[^>]* data-single-file/.test(page)) {
    throw new Error(`this site has no ${ONE_FILE_NAME}`);
  }
  return page;
}

/** Downloads the one-file page as `name`, with `text` inside it as its `content`. */
export async function downloadPage(name: string, content: OwnContent, text: string): Promise<void> {
  download(name, new Blob([beforeEndOfBody(await oneFilePage(), dataBlock(content, text))], { type: "text/html" }));
}
