// Serves the site on localhost, and drives headless Chromium over its DevTools pipe.
// $CHROMIUM names the browser, if it is not `chromium` on the PATH.
import {spawn} from 'node:child_process';
import {EventEmitter, once} from 'node:events';
import {mkdtemp, readFile, rm} from 'node:fs/promises';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {extname, join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = join(ROOT, 'build-web/site');

// How long to wait for anything. It is ample, for a busy machine.
export const PATIENCE_MS = Number(process.env.TIPTOE_PATIENCE ?? 180) * 1000;

const SUBFOLDER = '/games/tiptoe/';
/** @type {Record<string, string>} */
const TYPES = {
    '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm',
};

/**
 * Each server has a port of its own, so to the browser it is a new site with nothing stored.
 * @param {RegExp} [missing] files that it pretends not to have
 */
export async function serve(missing) {
    const server = createServer((request, response) => {
        const path = new URL(request.url ?? '', 'http://localhost').pathname;
        const name = path.slice(SUBFOLDER.length) || 'index.html';
        const refuse = () => response.writeHead(404).end();
        if (path === '/favicon.ico') return response.writeHead(204).end(); // asked for by a text file
        if (!path.startsWith(SUBFOLDER) || missing?.test(name)) return refuse();
        const headers = {'content-type': TYPES[extname(name)] ?? 'text/plain', 'cache-control': 'no-store'};
        return readFile(join(SITE, name)).then((body) => response.writeHead(200, headers).end(body), refuse);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
    return {
        url: `http://127.0.0.1:${port}${SUBFOLDER}`,
        stop() {
            server.close();
            server.closeAllConnections();
        },
    };
}

export class Browser extends EventEmitter {
    #sent = 0;
    #process;
    #commands;

    /** @param {string[]} [flags] */
    static async start(flags = []) {
        return new Browser(await mkdtemp(join(tmpdir(), 'tiptoe-web-')), flags);
    }

    /**
     * @param {string} folder is the browser's own, and is removed at the end
     * @param {string[]} flags
     */
    constructor(folder, flags) {
        super();
        this.folder = folder;
        this.#process = spawn(process.env.CHROMIUM ?? 'chromium', [
            '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync',
            '--disable-background-networking', '--disable-component-update', '--mute-audio',
            '--remote-debugging-pipe', `--user-data-dir=${folder}/profile`, ...flags,
            ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), 'about:blank',
        ], {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
        this.#commands = /** @type {import('node:stream').Writable} */ (this.#process.stdio[3]);
        const answers = /** @type {import('node:stream').Readable} */ (this.#process.stdio[4]);
        let unread = '';
        answers.setEncoding('utf8').on('data', (/** @type {string} */ chunk) => {
            const messages = chunk.split('\0');
            messages[0] = unread + messages[0];
            unread = messages.pop() ?? '';
            for (const message of messages.map((text) => JSON.parse(text)))
                this.emit(String(message.id ?? message.sessionId), message);
        });
    }

    /**
     * Sends a command of the DevTools protocol, to the browser or to one of its tabs.
     * @param {string} method
     * @param {object} [params]
     * @param {string} [sessionId]
     */
    async send(method, params = {}, sessionId = undefined) {
        const id = ++this.#sent;
        this.#commands.write(`${JSON.stringify({id, method, params, sessionId})}\0`);
        const [{result, error}] = await once(this, String(id), {signal: AbortSignal.timeout(PATIENCE_MS)});
        if (error) throw new Error(`${method}: ${error.message}`);
        return result;
    }

    async stop() {
        this.send('Browser.close').catch(() => {});
        await once(this.#process, 'exit');
        await rm(this.folder, {recursive: true, force: true, maxRetries: 10});
    }
}
