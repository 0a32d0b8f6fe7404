// The clipboard. A page that a room reaches over plain HTTP is not given the modern one.

import { type Send, warning } from "./messages";

export async function copy(text: string, what: string, send: Send): Promise<void> {
  const hasCopied = await (navigator.clipboard?.writeText(text).then(
    () => true,
    () => copyByCommand(text),
  ) ?? copyByCommand(text));
  send(
    hasCopied
      ? { type: "notify", text: `Copied ${what}.`, isWarning: false }
      : warning("This browser forbids copying."),
  );
}

function copyByCommand(text: string): boolean {
  const before = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { className: "item", value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const hasCopied = document.execCommand("copy");
  field.remove();
  if (before instanceof HTMLElement) {
    before.focus();
  }
  return hasCopied;
}

export async function readClipboard(send: Send): Promise<void> {
  const text = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (text === undefined) {
    send({ type: "pasteRefused" });
  } else {
    send(text === "" ? warning("The clipboard holds no text.") : { type: "pasted", text });
  }
}
