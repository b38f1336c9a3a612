// usage: node tests/web/bench.js MAP...
//
// For the benchmark's section "web". Prints a line with the milliseconds to the first frame, as the
// median of five first visits, and then the processor milliseconds that solving each map takes.
import {Browser, ROOT, serve} from './browser.js';
import {openCommandLine} from './command_line.js';
import {DESKTOP, Tab} from './tab.js';

/** @param {Tab} tab */
async function timeFirstFrame(tab) {
    const times = [];
    while (times.length < 5) {
        const site = await serve();
        await tab.visit(site.url);
        const marked = () => tab.call(() => performance.getEntriesByName('first-frame')[0]?.startTime);
        await tab.waitFor(marked);
        times.push(await marked());
        await tab.visit('about:blank');
        site.stop();
    }
    return times.sort((a, b) => a - b)[2];
}

/** @param {Tab} tab */
async function processorMilliseconds(tab) {
    /** @type {{metrics: {name: string, value: number}[]}} */
    const {metrics} = await tab.send('Performance.getMetrics');
    return 1000 * (metrics.find(({name}) => name === 'ThreadTime')?.value ?? NaN);
}

const browser = await Browser.start();
const site = await serve();
try {
    const tab = await Tab.open(browser, DESKTOP);
    const figures = [await timeFirstFrame(tab)];
    const run = await openCommandLine(tab, site.url, ROOT);
    await tab.send('Performance.enable');
    for (const map of process.argv.slice(2)) {
        const before = await processorMilliseconds(tab);
        const {status} = await run(['solve', map, '--fair']);
        if (status !== 0) throw new Error(`${map} was not solved`);
        figures.push(await processorMilliseconds(tab) - before);
    }
    console.log(figures.join(' '));
} finally {
    site.stop();
    await browser.stop();
}
