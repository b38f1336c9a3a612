// A tab with the game in it. With ?trace in its address the game logs a line of NAME=VALUE words
// whenever one of them changes, as it does for tests/window.
import {readFile, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {PATIENCE_MS, ROOT} from './browser.js';

/** @typedef {{width: number, height: number, deviceScaleFactor: number, mobile: boolean}} Device */
/** @typedef {{x: number, y: number}} Point */

export const DESKTOP = {width: 1280, height: 720, deviceScaleFactor: 1, mobile: false};
export const LAPTOP = {width: 960, height: 540, deviceScaleFactor: 1, mobile: false};
export const PHONE = {width: 740, height: 360, deviceScaleFactor: 2, mobile: true};

export const CTRL = 2;
/** @type {Record<string, number>} */
const KEY_CODES = {Tab: 9, Enter: 13, Escape: 27, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40};

export class Tab {
    /** @type {Record<string, string>} the game's latest frame */
    state = {};
    /** @type {string[]} all that the console has shown as an error or a warning */
    errors = [];
    /** @type {string[]} */
    requests = [];
    /** The field that has asked for files, if that is being intercepted. */
    picker = 0;
    #loads = 0;

    /**
     * @param {import('./browser.js').Browser} browser
     * @param {Device} [device]
     */
    static async open(browser, device = LAPTOP) {
        const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
        const {sessionId} = await browser.send('Target.attachToTarget', {targetId, flatten: true});
        const tab = new Tab(browser, sessionId, device);
        for (const domain of ['Page', 'Runtime', 'Log', 'Network']) await tab.send(`${domain}.enable`);
        await tab.send('Emulation.setDeviceMetricsOverride', device);
        await tab.send('Emulation.setTouchEmulationEnabled', {enabled: device.mobile});
        return tab;
    }

    /**
     * @param {import('./browser.js').Browser} browser
     * @param {string} session
     * @param {Device} device
     */
    constructor(browser, session, device) {
        this.browser = browser;
        this.session = session;
        this.device = device;
        browser.on(session, ({method, params}) => {
            if (method === 'Runtime.consoleAPICalled') this.#hear(params.type, `${params.args[0]?.value}`);
            else if (method === 'Runtime.exceptionThrown') this.errors.push(JSON.stringify(params));
            else if (method === 'Log.entryAdded' && params.entry.level === 'error')
                this.errors.push(params.entry.text);
            else if (method === 'Network.requestWillBeSent') this.requests.push(params.request.url);
            else if (method === 'Page.loadEventFired') this.#loads++;
            else if (method === 'Page.fileChooserOpened') this.picker = params.backendNodeId;
            else if (method === 'Runtime.executionContextsCleared') this.state = {};
        });
    }

    /**
     * @param {string} type
     * @param {string} line
     */
    #hear(type, line) {
        const words = Array.from(line.matchAll(/ (\w+)=([^ ;]*)/g), (word) => word.slice(1));
        if (type === 'error' || type === 'warning') this.errors.push(line);
        else if (/ screen=.*;$/.test(line)) this.state = Object.fromEntries(words);
    }

    /**
     * @param {string} method
     * @param {object} [params]
     */
    send(method, params) {
        return this.browser.send(method, params, this.session);
    }

    /**
     * Calls a function in the page.
     * @template {unknown[]} Values
     * @template Result
     * @param {(...values: Values) => Result} inPage
     * @param {Values} values
     * @returns {Promise<Awaited<Result>>}
     */
    async call(inPage, ...values) {
        const expression = `(${inPage})(...${JSON.stringify(values)})`;
        const {result, exceptionDetails} =
            await this.send('Runtime.evaluate', {expression, awaitPromise: true, returnByValue: true});
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
    }

    /** @param {() => unknown} condition */
    async waitFor(condition) {
        const deadline = Date.now() + PATIENCE_MS;
        while (!(await condition())) {
            const seen = JSON.stringify([this.state, this.errors]);
            if (Date.now() > deadline) throw new Error(`never came true: ${condition}\n${seen}`);
            await sleep(20);
        }
    }

    /**
     * @param {string} name
     * @param {string} value
     */
    expect(name, value) {
        return this.waitFor(() => this.state[name] === value);
    }

    /** @param {string} url */
    async visit(url) {
        // By way of a blank page, or an address that differs only after # would not be loaded.
        for (const next of ['about:blank', url]) {
            const loads = this.#loads;
            await this.send('Page.navigate', {url: next});
            await this.waitFor(() => this.#loads > loads);
        }
    }

    /**
     * Waits for the first frame.
     * @param {string} site
     * @param {string} [hash]
     */
    async launch(site, hash = '') {
        await this.visit(`${site}?trace${hash}`);
        await this.waitFor(() => this.state.screen);
    }

    /**
     * The text of a part of the page, once that is shown and matches.
     * @param {string} id
     * @param {RegExp} pattern
     */
    expectText(id, pattern) {
        const shown = (/** @type {string} */ name) => {
            const part = document.getElementById(name);
            return part?.checkVisibility() ? part.innerText : '';
        };
        return this.waitFor(async () => pattern.test(await this.call(shown, id).catch(() => '')));
    }

    /**
     * @param {string} key
     * @param {number} [modifiers] CTRL, or none
     * @param {string[]} [commands] for the browser itself, which a real key would give
     */
    async press(key, modifiers = 0, commands = []) {
        const isLetter = /^[a-z]$/.test(key);
        const name = key.replace(' ', 'Space').replace(/^\d/, 'Digit$&');
        const code = isLetter ? `Key${key.toUpperCase()}` : name;
        const windowsVirtualKeyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
        const event = {key, code, modifiers, windowsVirtualKeyCode};
        const text = key.length === 1 && !modifiers ? key : undefined;
        const events = [{type: 'keyDown', text, commands, ...event}, {type: 'keyUp', ...event}];
        const ctrl = {key: 'Control', code: 'ControlLeft', windowsVirtualKeyCode: 17};
        const held = [{type: 'keyDown', modifiers, ...ctrl}, ...events, {type: 'keyUp', ...ctrl}];
        for (const each of modifiers ? held : events) await this.send('Input.dispatchKeyEvent', each);
    }

    /** @param {Point} point in the page's pixels */
    async click(point) {
        await this.send('Input.dispatchMouseEvent', {type: 'mouseMoved', ...point});
        await Promise.all(['mousePressed', 'mouseReleased'].map((type) =>
            this.send('Input.dispatchMouseEvent', {type, button: 'left', clickCount: 1, ...point})));
    }

    /** @param {Point} point */
    async tap(point) {
        await Promise.all([
            this.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [point]}),
            this.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []}),
        ]);
    }

    /**
     * The middle of a tile, in the page's pixels.
     * @param {number} column
     * @param {number} row
     */
    tile(column, row) {
        const [left, top, size] = this.state.map.split(',').map(Number);
        const scale = Number(this.state.size.split('x')[1]) / this.device.height;
        return {x: (left + (column + 0.5) * size) / scale, y: (top + (row + 0.5) * size) / scale};
    }

    /** @param {string[]} files */
    async drop(...files) {
        const data = {items: [], files, dragOperationsMask: 1};
        for (const type of ['dragEnter', 'dragOver', 'drop'])
            await this.send('Input.dispatchDragEvent', {type, x: 100, y: 100, data});
    }

    /** @param {string} path */
    async screenshot(path) {
        await writeFile(path, (await this.send('Page.captureScreenshot')).data, 'base64');
    }

    /**
     * Gives the orders of level 1's replay, each as soon after its tick as can be. On a busy machine
     * that may be too late, so it starts again if the hero is caught.
     * @param {(point: Point) => Promise<void>} choose
     */
    async winFirstLevel(choose) {
        const replay = await readFile(join(ROOT, 'tests/replays/01-first-steps.replay'), 'utf8');
        for (let tries = 0; tries < 5 && this.state.state !== 'won'; tries++) {
            await this.press('r');
            await this.expect('tick', '0');
            await this.#followReplay(replay, choose);
            await this.waitFor(() => this.state.state !== 'playing');
        }
        await this.expect('screen', 'results');
    }

    /**
     * @param {string} replay
     * @param {(point: Point) => Promise<void>} choose
     */
    async #followReplay(replay, choose) {
        const isOver = () => this.state.state !== 'playing';
        for (const [, tick, x, y] of replay.matchAll(/^(\d+) (?:click|queue) (\d+) (\d+)/gm)) {
            await this.waitFor(() => isOver() || this.state.paused === '1' || +this.state.tick >= +tick);
            if (isOver()) return;
            await choose(this.tile(Number(x), Number(y)));
            await this.waitFor(() => isOver() || this.state.stops === '1');
            await this.waitFor(() => isOver() || this.state.stops === '0');
        }
    }
}
