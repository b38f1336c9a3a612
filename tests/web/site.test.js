// The site in headless Chromium, as a player meets it.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdir, readdir, readFile, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {Browser, ROOT, serve, SITE} from './browser.js';
import {openCommandLine} from './command_line.js';
import {CTRL, DESKTOP, LAPTOP, PHONE, Tab} from './tab.js';

const NATIVE = process.env.TIPTOE ?? join(ROOT, 'build-release/bin/tiptoe');
const CORRIDOR = 'name: Corridor\n#######\n#H.*.T#\n#######\n';

/**
 * A test with a browser and a site of its own, which must leave no error in the console.
 * @param {string} name
 * @param {(tab: Tab, site: Awaited<ReturnType<typeof serve>>) => Promise<void>} body
 * @param {{device?: import('./tab.js').Device, missing?: RegExp, flags?: string[]}} [options]
 */
function webTest(name, body, {device = LAPTOP, missing, flags} = {}) {
    test(name, {timeout: 900_000}, async () => {
        const browser = await Browser.start(flags);
        const site = await serve(missing);
        try {
            const tab = await Tab.open(browser, device);
            await body(tab, site);
            assert.deepEqual(tab.errors, []);
        } finally {
            site.stop();
            await browser.stop();
        }
    });
}

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {string} text
 */
async function makeFile(tab, name, text) {
    const path = join(tab.browser.folder, name);
    await writeFile(path, text);
    return path;
}

/** @param {Tab} tab */
async function corridorCode(tab) {
    const map = await makeFile(tab, 'corridor.txt', CORRIDOR);
    return execFileSync(NATIVE, ['share', map], {encoding: 'utf8'}).trim();
}

/** @param {Tab} tab */
const storedWins = (tab) => tab.call(() =>
    Object.keys(localStorage).filter((key) => key.endsWith('.win')).map((key) => localStorage[key]));

/** @param {Tab} tab */
async function winCorridor(tab) {
    await tab.expect('tiles', '7x3');
    await tab.click(tab.tile(5, 1));
    await tab.expect('screen', 'results');
}

test('the site is at most 3 MB gzipped', async () => {
    let bytes = 0;
    for (const path of execFileSync('find', [SITE, '-type', 'f'], {encoding: 'utf8'}).trim().split('\n'))
        bytes += gzipSync(await readFile(path)).length;
    console.log(`${bytes} bytes`);
    assert.ok(bytes <= 3_000_000);
});

webTest('replays and generated levels give the same hashes as here', async (tab, site) => {
    const folder = join(tab.browser.folder, 'calls');
    execFileSync(join(ROOT, 'tests/support/calls.sh'), [folder], {env: {...process.env, TIPTOE: NATIVE}});
    const run = await openCommandLine(tab, site.url, folder);
    const calls = (await readFile(join(folder, 'calls'), 'utf8')).trim().split('\n');
    for (const [index, call] of calls.entries()) {
        const {status, output} = await run(call.split(' '));
        assert.equal(status, 0, call);
        assert.ok(output === await readFile(join(folder, `expected/${index + 1}`), 'utf8'), call);
    }
    console.log(`${calls.length} calls print the same`);
});

webTest('level 1 is won by clicks, and its medal is there after a reload, offline', async (tab, site) => {
    await tab.launch(site.url);
    await tab.expect('level', '1');
    await tab.winFirstLevel((point) => tab.click(point));
    assert.match((await storedWins(tab)).join(), /level=01-first-steps[^]*no-rewind=true/);
    assert.deepEqual(tab.requests.filter((url) => !url.startsWith(site.url)), []);

    await tab.call(() => navigator.serviceWorker.ready.then(() => true));
    site.stop();
    await tab.launch(site.url);
    await tab.expect('screen', 'title');
    await tab.press('Enter');
    await tab.expect('level', '2');
});

webTest('a phone is filled at its own density, and plays by touch', async (tab, site) => {
    await tab.launch(site.url, `#${await corridorCode(tab)}`);
    await tab.expect('size', '1480x720');
    await tab.send('Emulation.setDeviceMetricsOverride', {...PHONE, width: 800});
    await tab.expect('size', '1600x720');
    await tab.waitFor(async () => {
        if (tab.state.state === 'playing' && tab.state.stops === '0') await tab.tap(tab.tile(5, 1));
        return tab.state.state === 'won';
    });
}, {device: PHONE});

webTest('a shared link opens its level, and a cut one says so', async (tab, site) => {
    const code = await corridorCode(tab);
    await tab.launch(site.url, `#${code}`);
    await winCorridor(tab);

    await tab.visit(`${site.url}#${code.slice(0, -5)}`);
    await tab.expectText('message', /cannot open this link.*cut/s);
    tab.errors = [];
});

webTest('the game draws without WebGL too', async (tab, site) => {
    await tab.launch(site.url, `#${await corridorCode(tab)}`);
    assert.ok(await tab.call(() => Boolean(document.querySelector('canvas')?.getContext('2d'))));
    await tab.waitFor(() => tab.call(() => document.querySelector('canvas')?.width === innerWidth));
    await winCorridor(tab);
}, {device: PHONE, flags: ['--disable-3d-apis']});

webTest('a hidden tab pauses, and two tabs keep both their wins', async (tab, site) => {
    await tab.launch(site.url, `#${await corridorCode(tab)}`);
    const other = await Tab.open(tab.browser);
    await other.launch(site.url);
    await other.drop(await makeFile(tab, 'other.txt', CORRIDOR.replace('.*.', '*..')));
    await winCorridor(other);
    await tab.send('Page.bringToFront');
    await tab.expect('paused', '1');
    await tab.press(' ');
    await winCorridor(tab);
    assert.equal((await storedWins(tab)).length, 2);
});

webTest('leaving the page keeps a map that was never saved', async (tab, site) => {
    await tab.launch(site.url);
    await tab.launch(site.url);
    await tab.expect('screen', 'title');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await tab.press(key);
    await tab.expect('screen', 'lab');
    const isStored = (/** @type {string} */ folder) =>
        tab.call((name) => Object.keys(localStorage).some((key) => key.includes(name)), folder);
    await tab.click(tab.tile(5, 5));
    await tab.waitFor(() => isStored('drafts/'));
    await tab.launch(site.url);
    await tab.waitFor(() => isStored('maps/'));
});

webTest('a link opens a lesson', async (tab, site) => {
    await tab.launch(site.url, '#lesson=cost');
    await tab.expect('screen', 'lab');
});

webTest('a gamepad plays', async (tab, site) => {
    await tab.launch(site.url, `#${await corridorCode(tab)}`);
    /** @param {number} pressed the button, in the browser's standard layout */
    const hold = (pressed) => tab.call(async (button) => {
        const values = Array.from({length: 17}, (_, at) => Number(at === button));
        const buttons = values.map((value) => ({value, pressed: value > 0}));
        const pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons};
        const isNew = !navigator.getGamepads()[0];
        Object.assign(navigator, {getGamepads: () => [{...pad, timestamp: performance.now()}]});
        if (isNew) dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    }, pressed);
    const [none, a, right] = [-1, 0, 15];
    await tab.waitFor(async () => {
        for (const button of [none, right, none, a, none]) await hold(button);
        return tab.state.hero !== '1,1';
    });
});

webTest('the player is told when storage is full', async (tab, site) => {
    await tab.launch(site.url);
    await tab.call(() => {
        for (let size = 1 << 23, item = 0; size > 0; item++) {
            try {
                localStorage.setItem(`${item}`, 'x'.repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    await tab.press('m');
    await tab.expectText('notice', /storage is full/);
});

webTest('the game starts though storage is refused, and says so', async (tab, site) => {
    const source = 'Object.defineProperty(window, "localStorage", {get() { throw new DOMException(); }})';
    await tab.send('Page.addScriptToEvaluateOnNewDocument', {source});
    await tab.launch(site.url);
    await tab.expectText('notice', /refuses to store/);
});

webTest('a missing program is reported', async (tab, site) => {
    await tab.visit(site.url);
    await tab.expectText('message', /cannot start.*404/);
    tab.errors = [];
}, {missing: /\.wasm$/});

webTest('a Tiled map finds its tileset, though that comes without its folder', async (tab, site) => {
    const folder = join(ROOT, 'maps/tiled');
    const text = await readFile(join(folder, 'abbey.tmx'), 'utf8');
    const [, width, height] = / width="(\d+)" height="(\d+)"/.exec(text) ?? [];
    const map = await makeFile(tab, 'abbey.tmx', text.replaceAll('source="', 'source="../art/'));
    const parts = (await readdir(folder)).filter((name) => /\.(tsx|png)$/.test(name));
    await tab.launch(site.url);
    await tab.drop(map, ...parts.map((name) => join(folder, name)));
    await tab.expect('tiles', `${width}x${height}`);
});

/**
 * Returns a function that waits for a file to be downloaded, and gives its path.
 * @param {Tab} tab
 */
async function allowDownloads(tab) {
    const downloadPath = join(tab.browser.folder, 'downloads');
    await mkdir(downloadPath);
    await tab.browser.send('Browser.setDownloadBehavior', {behavior: 'allow', downloadPath});
    return async (/** @type {string} */ name) => {
        await tab.waitFor(async () => (await readdir(downloadPath)).includes(name));
        return join(downloadPath, name);
    };
}

webTest('progress is imported by the picker, and exported whole', async (tab, site) => {
    const downloaded = await allowDownloads(tab);
    const sample = join(ROOT, 'tests/io/saves/format-1.progress');
    await tab.launch(site.url);
    await tab.press('Escape');
    await tab.expect('screen', 'menu');
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await tab.press(key);
    await tab.expect('screen', 'settings');

    await tab.send('Page.setInterceptFileChooserDialog', {enabled: true});
    await tab.click({x: 935, y: 52}); // Import progress
    await tab.waitFor(() => tab.picker);
    await tab.send('DOM.setFileInputFiles', {backendNodeId: tab.picker, files: [sample]});
    await tab.waitFor(async () => (await storedWins(tab)).length === 3);

    await tab.click({x: 770, y: 52}); // Export progress
    const filesIn = async (/** @type {string} */ path) =>
        (await readFile(path, 'utf8')).split('\n').filter((line) => /^(progress|maps)\//.test(line)).sort();
    assert.deepEqual(await filesIn(await downloaded('tiptoe.progress')), await filesIn(sample));
}, {device: DESKTOP});

webTest('a win is copied as a link, and a pasted link opens', async (tab, site) => {
    const permissions = ['clipboardReadWrite', 'clipboardSanitizedWrite'];
    await tab.browser.send('Browser.grantPermissions', {permissions});
    await tab.launch(site.url, `#${await corridorCode(tab)}`);
    await winCorridor(tab);
    const clipboard = () => tab.call(() => navigator.clipboard.readText());
    await tab.waitFor(async () => {
        await tab.click({x: 460, y: 497}); // Copy link, once the card has come to rest
        return (await clipboard()).startsWith(`${site.url}#tiptoe:`);
    });

    await tab.launch(site.url);
    await tab.press('v', CTRL, ['paste']);
    await tab.expect('ghost', '1,1');
}, {device: DESKTOP});

webTest('edits to a dropped map are kept as a draft, and saving downloads it', async (tab, site) => {
    const downloaded = await allowDownloads(tab);
    await tab.launch(site.url);
    await tab.drop(await makeFile(tab, 'corridor.txt', CORRIDOR));
    await tab.expect('tiles', '7x3');
    await tab.press('Tab');
    await tab.expect('screen', 'lab');
    await tab.press('4');
    await tab.waitFor(async () => {
        await tab.click(tab.tile(4, 1));
        return tab.call(() => Object.keys(localStorage).some((key) => key.includes('drafts/')));
    });
    await tab.press('s', CTRL);
    assert.match(await readFile(await downloaded('corridor.txt'), 'utf8'), /#H\.\*#T#/);
}, {device: DESKTOP});
