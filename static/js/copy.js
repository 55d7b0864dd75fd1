// Copying and sharing, on plain-HTTP pages too, which have no navigator.clipboard or share.

import { notify, onClick } from "./page.js";

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "offstage";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {Promise<string>} text
 * @param {string} done what to say if it worked
 */
async function copy(text, done) {
  try {
    // Safari allows this only during the tap, so it is given the promise and not the text.
    const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
    blob.catch(() => {});
    // eslint-disable-next-line compat/compat -- a browser without it copies by selection, below
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    notify(done);
  } catch {
    const copied = await text.then(copyBySelection, () => false);
    notify(copied ? done : "That couldn’t be copied. Please use the link instead.");
  }
}

/** @param {string} address */
async function fetchText(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

onClick("[data-copy]", ({ dataset }) =>
  copy(Promise.resolve(dataset.copy ?? ""), dataset.copied ?? "Link copied."),
);

onClick("[data-copy-from]", ({ dataset }) => {
  copy(fetchText(dataset.copyFrom ?? ""), "Receipt copied.");
});

onClick("[data-share]", ({ dataset: { share: url = "" } }) => {
  if (!navigator.share) {
    copy(Promise.resolve(url), "Link copied. Paste it into a message.");
    return;
  }
  // It rejects when the person changes their mind, which needs no answer.
  navigator.share({ text: "Come and play cribbage with me.", url }).catch(() => {});
});
