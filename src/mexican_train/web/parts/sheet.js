import { html, needStyles, useLayoutEffect, useRef } from "../ui.js";

needStyles("/web/styles/sheets.css");

/**
 * A sheet laid over the table. Escape closes it, and so does a tap outside unless it is `insistent`.
 * @param {{title: string, onClose: () => void, class?: string, insistent?: boolean, actions: unknown, children: unknown}} props
 */
export function Sheet({ title, onClose, class: kind = "", insistent = false, actions, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (ref.current);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    dialog.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  /** @param {MouseEvent} event A click on the backdrop counts as one on the dialog itself. */
  const closeIfOutside = (event) => !insistent && event.target === ref.current && onClose();
  return html`<dialog ref=${ref} class="sheet ${kind}" aria-labelledby="sheet-title" onClose=${onClose} onClick=${closeIfOutside}>
    <h2 id="sheet-title">${title}</h2>
    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">${children}</div>
    <div class="sheet-actions">${actions}</div>
  </dialog>`;
}
