// Shares the keys between the game and the browser, and joins the game to the clipboard, to input
// methods and to a phone's keyboard.
import {element, showNotice} from './elements.js';

/** @typedef {import('./tiptoe.js').Game} Game */

/**
 * SDL would take every key. These stay the browser's: reloading, its address bar, its tabs, its
 * tools, going back, and pasting, which reaches the game by the paste event.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
    const isOnPage = event.target instanceof Element && event.target.closest('#notice, #cover');
    if (isOnPage || event.isComposing || ['F5', 'F12'].includes(event.key)) return true;
    if (event.getModifierState('AltGraph')) return false;
    if (event.ctrlKey || event.metaKey) return /^([lqrtvw\d]|tab|page.*)$/i.test(event.key);
    return event.altKey && event.key.startsWith('Arrow');
}

/**
 * Call it before the game starts, so that these listeners come before SDL's.
 * @param {Game} game
 */
export function shareKeyboard(game) {
    /** @param {KeyboardEvent} event */
    function sortKey(event) {
        if (isForBrowser(event)) event.stopImmediatePropagation();
    }
    addEventListener('keydown', sortKey, true);
    addEventListener('keypress', sortKey, true);
    addEventListener('paste', (event) => {
        event.preventDefault();
        const text = event.clipboardData?.getData('text') ?? '';
        game.ccall('host_paste', null, ['string'], [text.slice(0, 1_000_000)]);
    });

    // SDL hears only of plain keys. All other typing lands in this field, and is passed on.
    const field = element('typing', HTMLInputElement);
    function passOn() {
        for (const letter of field.value) game.ccall('host_type', null, ['string'], [letter]);
        field.value = '';
    }
    field.addEventListener('compositionend', passOn);
    field.addEventListener('input', (event) => {
        if (!(event instanceof InputEvent && event.isComposing)) passOn();
    });
    // Some phones raise their keyboard only during a touch.
    addEventListener('touchend', () => {
        if (document.activeElement !== field) return;
        field.blur();
        field.focus({preventScroll: true});
    });
}

/** @param {boolean} isTyping */
export function setTyping(isTyping) {
    const field = element('typing', HTMLInputElement);
    if (isTyping && document.activeElement === document.body) field.focus({preventScroll: true});
    else if (!isTyping && document.activeElement === field) field.blur();
}

/** @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        showNotice('This browser would not let Tiptoe copy. Copy it from here:', text);
    }
}
