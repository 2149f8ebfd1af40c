// What module.cpp exports. A flag is 0 or 1, and a pointer is an offset in `memory`.
interface Runtime {
    memory: WebAssembly.Memory;
    _initialize(): void;
    reserveBundle(size: number): number;
    open(seed: number): number;
    resize(width: number, height: number, ratio: number): void;
    setKey(button: number, isDown: number): void;
    addPad(buttons: number, x: number, y: number): void;
    pointerDown(finger: number, x: number, y: number): void;
    pointerMove(finger: number, x: number, y: number): void;
    pointerUp(finger: number, x: number, y: number): void;
    scroll(step: number): void;
    type(text: number): void;
    finishTyping(): void;
    suspend(): void;
    tick(): void;
    paint(blend: number): void;
    dropSheets(): void;
    mix(frames: number): number;
    reserveSound(frames: number): number;
    takeSound(file: number): void;
    writeOutline(): void;
    writeMenu(): void;
    writeState(): void;
    simulate(replays: number): void;
}

interface Outline {
    title: string;
    language: string;
    focus: string;
    field?: {x: number, y: number, width: number, height: number, text: string, longest: number, color: number, edge: number};
}
