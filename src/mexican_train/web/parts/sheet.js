import { html, useLayoutEffect, useRef } from "../ui.js";

/**
 * A sheet laid over the table. Escape closes it, and the browser keeps focus inside it.
 * @param {{title: string, onClose: () => void, class?: string, actions: unknown, children: unknown}} props
 */
export function Sheet({ title, onClose, class: kind = "", actions, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (ref.current);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    dialog.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return html`<dialog ref=${ref} class="sheet ${kind}" aria-labelledby="sheet-title" onClose=${onClose}>
    <h2 id="sheet-title">${title}</h2>
    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">${children}</div>
    <div class="sheet-actions">${actions}</div>
  </dialog>`;
}
