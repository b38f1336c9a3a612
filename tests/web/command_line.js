// Runs the subcommands of the site's own program, in the browser.
import {readFile} from 'node:fs/promises';
import {join} from 'node:path';

import {SITE} from './browser.js';

/**
 * Runs in the page.
 * @param {string} release
 * @param {string[]} words
 * @param {Record<string, string>} files
 */
async function runInPage(release, words, files) {
    /** @type {typeof import('../../assets/packaging/web/tiptoe.js')} */
    const {default: createGame} = await import(new URL(`${release}/tiptoe.js`, location.href).href);
    let output = '';
    const print = (/** @type {string} */ line) => void (output += `${line}\n`);
    const game = await createGame({print, printErr: console.log});
    for (const [path, text] of Object.entries(files)) {
        game.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf('/') + 1)}`);
        game.FS.writeFile(path, text);
    }
    const status = game.callMain(words);
    return {status, output};
}

/**
 * Returns a function that makes one call. Any of its words that is a path in `folder` names a file.
 * @param {import('./tab.js').Tab} tab
 * @param {string} site
 * @param {string} folder
 */
export async function openCommandLine(tab, site, folder) {
    const [release] = /\w+(?=\/page\.js)/.exec(await readFile(join(SITE, 'index.html'), 'utf8')) ?? [''];
    await tab.visit(`${site}licences.txt`); // a page of the site on which the game does not start
    return async (/** @type {string[]} */ words) => {
        /** @type {Record<string, string>} */
        const files = {};
        for (const word of words.filter((each) => each.includes('/')))
            files[word] = await readFile(join(folder, word), 'utf8');
        return tab.call(runInPage, release, words, files);
    };
}
