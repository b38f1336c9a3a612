// The types of tiptoe.js, the module that Emscripten writes, as far as the page uses it.

export interface Files {
    analyzePath(path: string): {exists: boolean};
    lookupPath: (path: string, options?: object) => {path: string};
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, contents: Uint8Array | string): void;
    rename: (from: string, to: string) => void;
    unlink: (path: string) => void;
}

export interface Game {
    FS: Files;
    ENV: Record<string, string>;
    SDL2?: {audioContext?: AudioContext};
    callMain(words: string[]): number | undefined;
    ccall(name: string, returns: null, types: 'string'[], values: string[]): void;
}

// What host_web.c calls.
export interface Page {
    copy(text: string): void;
    download(path: string): void;
    pickFiles(): void;
    setFullScreen(wanted: boolean): void;
    endFrame(isTyping: boolean): void;
    onLeaving(close: () => void): void;
}

export interface Settings {
    canvas?: HTMLCanvasElement;
    page?: Page;
    wasmBinary?: ArrayBuffer;
    preRun?: ((game: Game) => void)[];
    print?(line: string): void;
    printErr?(line: string): void;
}

export default function createGame(settings: Settings): Promise<Game>;
