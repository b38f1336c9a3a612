// The parts of index.html, and the two ways in which the page itself speaks to the player.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
    return found;
}

/**
 * Shows a notice above the game, until it is closed.
 * @param {string} text
 * @param {string} [toCopy] is shown selected, for the player to copy
 */
export function showNotice(text, toCopy) {
    const notice = element('notice', HTMLElement);
    const field = element('notice-copy', HTMLInputElement);
    element('notice-text', HTMLElement).textContent = text;
    element('notice-close', HTMLElement).onclick = () => (notice.hidden = true);
    notice.hidden = false;
    field.hidden = toCopy === undefined;
    field.value = toCopy ?? '';
    field.focus();
    field.select();
}

export const hasFailed = () => !element('again', HTMLElement).hidden;

/**
 * Covers the game with the reason why it cannot go on, and a button that starts it afresh.
 * @param {string} reason
 */
export function showFailure(reason) {
    if (hasFailed()) return; // the first failure is the cause of the rest
    const again = element('again', HTMLElement);
    element('message', HTMLElement).textContent = reason;
    element('progress', HTMLElement).hidden = true;
    element('cover', HTMLElement).hidden = false;
    again.hidden = false;
    again.onclick = () => {
        history.replaceState(null, '', location.pathname + location.search);
        location.reload();
    };
}
