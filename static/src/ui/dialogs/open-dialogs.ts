import { computed, signal } from "@preact/signals";
import { polyfills } from "../../browser/old-browsers.ts";

/** The uppermost last. */
export const openDialogs = signal<HTMLDialogElement[]>([]);
export const dialogIsOpen = computed(() => openDialogs.value.length > 0);

/** The address of the history's current entry, if that entry was added for dialogs. */
const spareEntry = (): string | undefined => (history.state?.dialog ? location.href : undefined);
let spare = spareEntry();

/** Gives Back something to take, so that it closes a dialog and does not leave the page. */
function addSpareEntry(): void {
  if (!spareEntry()) history.pushState({ ...history.state, dialog: true }, "");
  spare = spareEntry();
}

// Closing a dialog leaves the entry there, since going back from a script would race with any link that follows.
addEventListener("popstate", () => {
  const tookSpare = spare === location.href && !spareEntry();
  spare = spareEntry();
  if (!tookSpare) return;
  // One that has been closed stays listed until its `close` event, a frame later.
  const uppermost = openDialogs.value.filter(({ open }) => open).at(-1);
  if (!uppermost) return history.back();
  uppermost.close();
  addSpareEntry();
});

/** Returns what to call once it is gone. */
export function showDialog(dialog: HTMLDialogElement): () => void {
  polyfills?.prepareDialog(dialog);
  dialog.showModal();
  addSpareEntry();
  openDialogs.value = [...openDialogs.peek(), dialog];
  return () => {
    openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
  };
}
