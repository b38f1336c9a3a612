// Brings the player's files to the game, by drop or picker, and takes its files out as downloads.
import {element, showNotice} from './elements.js';
import {SAVE_FOLDER} from './storage.js';

/** @typedef {import('./tiptoe.js').Game} Game */
/** @typedef {{path: string, file: File}} Given */

const MOST_BYTES = 256 * 1024 * 1024;
const MOST_FILES = 5000;
const PART_OF_A_MAP = /\.(tsx|tsj|tx|tj|json|png|jpe?g|gif|bmp|tga|tiled-\w+)$/i;

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));

/**
 * @param {FileSystemEntry} entry
 * @param {Given[]} found gains every file at or beneath the entry
 */
async function collect(entry, found) {
    if (found.length >= MOST_FILES) throw new Error(`there are more than ${MOST_FILES} files`);
    if (entry.isFile) {
        const source = /** @type {FileSystemFileEntry} */ (entry);
        found.push({path: entry.fullPath, file: await new Promise(source.file.bind(source))});
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise(reader.readEntries.bind(reader));
        if (batch.length === 0) return;
        for (const child of batch) if (!child.name.startsWith('.')) await collect(child, found);
    }
}

/** @param {Given} given */
async function isMap({path, file}) {
    if (/\.json$/i.test(path)) return (await file.text()).includes('"layers"');
    return !PART_OF_A_MAP.test(path);
}

/**
 * A picker gives files without their folders, so a tileset or a picture that is not where a map says
 * is looked for by its name alone.
 * @param {import('./tiptoe.js').Files} files
 * @param {Map<string, string>} pathsByName
 */
function findPartsByName(files, pathsByName) {
    const {lookupPath} = files;
    files.lookupPath = (path, options) => {
        try {
            return lookupPath(path, options);
        } catch (error) {
            const isOurs = path.startsWith(SAVE_FOLDER) || path.startsWith('/tmp/');
            const elsewhere = !isOurs && pathsByName.get(nameOf(path));
            if (!elsewhere) throw error;
            return lookupPath(elsewhere, options);
        }
    };
}

/** @param {Game} game */
export function acceptFiles(game) {
    /** @type {Map<string, string>} */
    const parts = new Map();
    let packs = 0;
    let lastOpened = '';
    findPartsByName(game.FS, parts);

    // The game has only a copy of what it was given, so saving that must give it back.
    const {rename} = game.FS;
    game.FS.rename = (from, to) => {
        rename(from, to);
        if (to.startsWith('/opened/')) download(game, to);
    };

    /** @param {Given[]} batch */
    async function open(batch) {
        if (batch.length === 0) return;
        if (batch.reduce((sum, {file}) => sum + file.size, 0) > MOST_BYTES)
            throw new Error('they are larger than the limit of 256 MB');
        const maps = [];
        for (const given of batch) if (await isMap(given)) maps.push(given.path);
        const tiled = maps.filter((path) => /\.(tmx|tmj|json)$/i.test(path));
        const [first, second] = tiled.length > 0 ? tiled : maps;
        // Several maps are a pack, and need a folder. Any other keeps one path, and so its draft.
        const folder = second && folderOf(first) === '' ? `/opened/Pack ${++packs}` : '/opened';
        for (const {path, file} of batch) {
            game.FS.mkdirTree(folderOf(folder + path));
            game.FS.writeFile(folder + path, new Uint8Array(await file.arrayBuffer()));
            if (!maps.includes(path)) parts.set(nameOf(path), folder + path);
        }
        // Files that hold no map are what the last one lacked.
        if (first) lastOpened = folder + (second ? folderOf(first) : first);
        lastOpened ||= folder + batch[0].path;
        game.ccall('host_drop_file', null, ['string'], [lastOpened]);
    }

    /** @param {Error} error */
    const refuse = (error) => showNotice(`Those files cannot be opened: ${error.message}`);

    /** @param {DataTransfer} dropped */
    async function openDropped(dropped) {
        const entries = Array.from(dropped.items, (item) => item.webkitGetAsEntry());
        /** @type {Given[]} */
        const batch = [];
        for (const entry of entries) if (entry) await collect(entry, batch);
        await open(batch);
    }

    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        if (event.dataTransfer) openDropped(event.dataTransfer).catch(refuse);
    });
    const picker = element('picker', HTMLInputElement);
    picker.onchange = () => {
        open(Array.from(picker.files ?? [], (file) => ({path: `/${file.name}`, file}))).catch(refuse);
        picker.value = '';
    };
}

export function pickFiles() {
    element('picker', HTMLElement).click();
}

/**
 * @param {Game} game
 * @param {string} path
 */
export function download(game, path) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
    link.download = nameOf(path);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
