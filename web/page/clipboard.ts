// Copies to and reads from the clipboard. A page served over plain HTTP, as on a classroom's network, has no
// `navigator.clipboard`, so both have a fallback.

import { type Send, warning } from "./messages";

/** Copies `text`, and has the app show whether that worked. `what` names the text in that notice, as in "the link". */
export async function copy(text: string, what: string, send: Send): Promise<void> {
  const hasCopied = await (navigator.clipboard?.writeText(text).then(
    () => true,
    () => copyWithExecCommand(text),
  ) ?? copyWithExecCommand(text));
  send(
    hasCopied
      ? { type: "notify", text: `Copied ${what}.`, isWarning: false }
      : warning("This browser forbids copying."),
  );
}

/** Copies `text` from an invisible text area with the old `execCommand`, and returns whether that worked. */
function copyWithExecCommand(text: string): boolean {
  const focusedBefore = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { className: "item", value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const hasCopied = document.execCommand("copy");
  field.remove();
  if (focusedBefore instanceof HTMLElement) {
    focusedBefore.focus();
  }
  return hasCopied;
}

/** Sends the clipboard's text to the app. If the browser refuses, the app shows a field to paste into. */
export async function readClipboard(send: Send): Promise<void> {
  const text = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (text === undefined) {
    send({ type: "pasteRefused" });
  } else {
    send(text === "" ? warning("The clipboard holds no text.") : { type: "pasted", text });
  }
}
