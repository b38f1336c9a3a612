// Loads the game, joins it to the browser and starts it. src/app/platform/host_web.c is the other end.
import {element, hasFailed, showFailure} from './elements.js';
import {acceptFiles, download, pickFiles} from './files.js';
import {copy, setTyping, shareKeyboard} from './keyboard.js';
import {keepSaveFolder} from './storage.js';
import createGame from './tiptoe.js';

const canvas = element('canvas', HTMLCanvasElement);
const cover = element('cover', HTMLElement);

async function fetchProgram() {
    const response = await fetch(new URL('tiptoe.wasm', import.meta.url));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const bar = element('progress', HTMLProgressElement);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        bar.value += read.value.length;
    }
    return new Blob(chunks).arrayBuffer();
}

// What follows # in the address, as the arguments of the command line.
function argumentsInAddress() {
    const wanted = location.hash.slice(1).replace(/^tiptoe%3a/i, 'tiptoe:');
    if (wanted.startsWith('tiptoe:')) return [wanted];
    const lesson = new URLSearchParams(wanted).get('lesson');
    return lesson ? [`--lesson=${lesson}`] : [];
}

// A browser allows it only just after a click or a key, so what it refuses waits for the next click.
/** @param {boolean} wanted */
function setFullScreen(wanted) {
    canvas.onpointerup = null;
    if (!wanted && document.fullscreenElement) void document.exitFullscreen();
    if (wanted && document.fullscreenEnabled)
        document.documentElement.requestFullscreen().catch(() => {
            canvas.onpointerup = () => setFullScreen(true);
        });
}

/** @param {() => void} close saves what is unsaved, as quitting does on a desktop */
function onLeaving(close) {
    addEventListener('pagehide', close, {once: true});
    addEventListener('pageshow', (event) => event.persisted && location.reload());
}

/** @param {boolean} isTyping */
function endFrame(isTyping) {
    setTyping(isTyping);
    if (cover.hidden || hasFailed()) return;
    cover.hidden = true;
    performance.mark('first-frame');
    // Without WebGL, SDL draws one pixel to a point, and would fill only a corner of a dense canvas.
    if (canvas.getContext('2d')) {
        window.devicePixelRatio = 1;
        dispatchEvent(new Event('resize'));
    }
}

/** @param {import('./tiptoe.js').Game} game */
function followPage(game) {
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextlost', () =>
        showFailure("The browser has taken away the game's graphics. Your progress is kept."));
    addEventListener('hashchange', () => location.reload());
    // A browser lets sound begin only once a finger is lifted, and SDL tries only as it lands.
    for (const type of ['visibilitychange', 'pointerup', 'keyup'])
        document.addEventListener(type, () => {
            const audio = game.SDL2?.audioContext;
            void (document.hidden ? audio?.suspend() : audio?.resume());
        });
}

async function start() {
    element('stalled', HTMLElement).remove();
    if (typeof WebAssembly === 'undefined') throw new Error('this browser has no WebAssembly');
    /** @type {string[]} */
    const complaints = [];
    const game = await createGame({
        canvas,
        wasmBinary: await fetchProgram(),
        printErr: (line) => {
            complaints.push(line.replace(/^tiptoe: /, ''));
            console.warn(line);
        },
        preRun: [({ENV}) => {
            ENV.TIPTOE_ADDRESS = location.origin + location.pathname;
            if (new URLSearchParams(location.search).has('trace')) ENV.G_MESSAGES_DEBUG = 'tiptoe';
        }],
        page: {copy, endFrame, onLeaving, pickFiles, setFullScreen, download: (path) => download(game, path)},
    });
    keepSaveFolder(game.FS);
    acceptFiles(game);
    shareKeyboard(game);
    followPage(game);
    addEventListener('error', ({message}) =>
        showFailure(`Tiptoe has stopped. Your progress is kept.\n${message}`));
    const words = argumentsInAddress();
    if (!game.callMain(words)) return; // it gives a status only if it has refused to start
    const reason = complaints.join('\n').replace(/^./, (letter) => letter.toUpperCase());
    showFailure(`Tiptoe cannot ${words.length > 0 ? 'open this link' : 'start'}.\n${reason}`);
}

try {
    await start();
    // Browsers allow this only to https and localhost. Elsewhere the game just needs the network.
    navigator.serviceWorker?.register('offline.js').catch(console.warn);
} catch (error) {
    showFailure(`Tiptoe cannot start: ${error instanceof Error ? error.message : error}`);
}
