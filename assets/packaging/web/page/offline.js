// The service worker, which keeps a copy of the site so that it works without a network.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// assets/packaging/make fills these in. Sites in other folders of the host have their own copies.
const RELEASE = '@RELEASE@';
const FILES = '@FILES@'.split(' ').map((name) => `${RELEASE}/${name}`);
const FAMILY = `tiptoe ${worker.registration.scope} `;

async function keepCopy() {
    const cache = await caches.open(FAMILY + RELEASE);
    await cache.addAll([new Request('./', {cache: 'no-cache'}), 'licences.txt', ...FILES]);
    await worker.skipWaiting();
}

async function dropOlderCopies() {
    for (const name of await caches.keys())
        if (name.startsWith(FAMILY) && name !== FAMILY + RELEASE) await caches.delete(name);
    await worker.clients.claim();
}

/**
 * The page is asked for first, since it names the newest release. A release's files never change.
 * @param {Request} request
 */
async function answer(request) {
    const cache = await caches.open(FAMILY + RELEASE);
    const copy = await cache.match(request.url.replace(/index\.html(?=$|[?#])/, ''), {ignoreSearch: true});
    if (!copy) return fetch(request);
    if (request.mode !== 'navigate') return copy;
    return fetch(request).then((fresh) => (fresh.status < 400 ? fresh : copy), () => copy);
}

worker.addEventListener('install', (event) => event.waitUntil(keepCopy()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
