// Keeps the game's save folder in localStorage, one item a file.
//
// localStorage answers at once, so a file is stored by the time that the game has written it. Each
// win is a file of its own, so two tabs never write over each other's.
import {showNotice} from './elements.js';

export const SAVE_FOLDER = '/libsdl/tiptoe/'; // SDL's choice
const KEY_PREFIX = 'tiptoe/';
const ADVICE = 'To keep it, choose Export progress in Settings before you close this tab.';

/** @param {Uint8Array} bytes */
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** @param {unknown} error */
function tellOfFailure(error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = isFull ? "This browser's storage is full" : 'This browser refuses to store data';
    showNotice(`${cause}, so your progress is not being saved. ${ADVICE}`);
}

/** @param {import('./tiptoe.js').Files} files */
export function keepSaveFolder(files) {
    const {rename, unlink} = files;
    /** @type {Set<string>} paths whose latest change the browser has not taken */
    const unstored = new Set();

    /** @param {string} path */
    function store(path) {
        const key = KEY_PREFIX + path.slice(SAVE_FOLDER.length);
        if (files.analyzePath(path).exists) localStorage.setItem(key, toText(files.readFile(path)));
        else localStorage.removeItem(key);
    }

    /** @param {string[]} changed in order, so that a moved file is stored before it is removed */
    function storeChanges(...changed) {
        const paths = changed.filter((path) => path.startsWith(SAVE_FOLDER));
        const queue = new Set([...paths, ...unstored]);
        for (const path of paths) unstored.add(path);
        for (const path of queue) {
            try {
                store(path);
                unstored.delete(path);
            } catch (error) {
                if (!paths.includes(path)) continue; // the player was told when it first failed
                tellOfFailure(error);
                return;
            }
        }
    }

    /** @param {string | null} key */
    function restore(key) {
        if (!key?.startsWith(KEY_PREFIX)) return;
        const path = SAVE_FOLDER + key.slice(KEY_PREFIX.length);
        const text = localStorage.getItem(key);
        if (unstored.has(path)) return;
        if (text !== null) {
            files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            files.writeFile(path, toBytes(text));
        } else if (files.analyzePath(path).exists) {
            unlink(path);
        }
    }

    files.mkdirTree(SAVE_FOLDER);
    try {
        Object.keys(localStorage).forEach(restore);
    } catch (error) {
        tellOfFailure(error);
    }
    addEventListener('storage', (event) => restore(event.key)); // another tab has saved
    addEventListener('beforeunload', (event) => {
        if ([...unstored].some((path) => !path.endsWith('.ini'))) event.preventDefault();
    });

    // The game writes every file under a passing name and then renames it, so these two see all.
    files.rename = (from, to) => {
        rename(from, to);
        storeChanges(files.lookupPath(to).path, from);
    };
    files.unlink = (path) => {
        unlink(path);
        storeChanges(path);
    };
}
