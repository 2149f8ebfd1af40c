// Starts the module, gives it ticks and frames, and offers `window.kekkai`.

const tickMilliseconds = 1000 / 60;
/** After a longer stall, the game slows down rather than leaps ahead. */
const longestFrame = 100;
/** On a level too heavy for real time, ticks stop after this long, so that the page still answers. */
const tickBudget = 25;

let isAttended = true;
let ticksOwed = 0;
let lastFrame = performance.now();

const windowImports = {
    prefersJapanese: () => navigator.languages.find(tag => /^(en|ja)\b/i.test(tag))?.toLowerCase().startsWith("ja"),
    isFullScreen: () => Boolean(document.fullscreenElement),
    /** @param {number} wanted */
    setFullScreen(wanted) {
        if (Boolean(wanted) !== Boolean(document.fullscreenElement))
            // An iPhone has no such call, and a frame may be refused.
            Promise.resolve(wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())
                .catch(console.warn).then(() => fitCanvas(true));
    },
};

/** Gives the canvas one pixel for each of the screen's. */
function fitCanvas(isForced = false) {
    const room = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(room.width * devicePixelRatio));
    const height = Math.max(1, Math.round(room.height * devicePixelRatio));
    if (width !== canvas.width || height !== canvas.height) {
        Object.assign(canvas, {width, height});
        pen = contextOf(canvas, false);
    } else if (!isForced) {
        return;
    }
    runtime.resize(width, height, devicePixelRatio);
}

function suspend() {
    isAttended = false;
    heldKeys.clear();
    runtime.suspend();
}

/** @param {number} now */
function advance(now) {
    const elapsed = Math.max(0, Math.min(now - lastFrame, longestFrame));
    lastFrame = now;
    ticksOwed += isAttended && picturesAwaited === 0 ? elapsed / tickMilliseconds : 0;
    for (const began = performance.now(); ticksOwed >= 1;) {
        ticksOwed = performance.now() - began > tickBudget ? 0 : ticksOwed - 1;
        addPads();
        runtime.tick();
    }
    feedSound();
    fitCanvas();
    ++frameNumber;
    runtime.paint(ticksOwed);
    followGame();
    lent.length = 1;
}

/** @param {unknown} error */
function showTrouble(error) {
    const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
    trouble.append(String(error));
    trouble.hidden = false;
    reportError(error);
}

/** @param {number} now */
function showFrames(now) {
    try {
        advance(now);
        requestAnimationFrame(showFrames);
    } catch (error) {
        showTrouble(error);
    }
}

function listenToWindow() {
    addEventListener("blur", suspend);
    canvas.addEventListener("contextrestored", () => {
        pen = contextOf(canvas, false);
        runtime.dropSheets();
    });
    document.addEventListener("visibilitychange", () => document.hidden ? suspend() : isAttended = true);
    document.addEventListener("fullscreenchange", () => fitCanvas(true));
    for (const type of ["focus", "keydown", "pointerdown"])
        addEventListener(type, () => isAttended = true);
    for (const type of ["keydown", "pointerdown", "pointerup"])
        addEventListener(type, wakeSound);
}

/** @param {string} id */
async function inflated(id) {
    const stream = new Blob([blockOf(id)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function start() {
    const inflating = inflated("bundle");
    const {instance} = await WebAssembly.instantiate(unpackedLzma(blockOf("module")), {
        page: {...valueImports, ...drawingImports, ...pictureImports, ...textImports, ...storageImports, ...soundImports, ...windowImports},
    });
    runtime = /** @type {Runtime} */ (/** @type {unknown} */ (instance.exports));
    runtime._initialize();
    const bundle = await inflating;
    const at = runtime.reserveBundle(bundle.length) >>> 0;
    new Uint8Array(runtime.memory.buffer).set(bundle, at);
    if (!runtime.open(Math.random() * 2 ** 31))
        throw new Error("The page is damaged.");
    fitCanvas(true);
    listenToWindow();
    listenToPlayer();
    canvas.focus({preventScroll: true});
    showFrames(performance.now());
    while (picturesAwaited > 0)
        await new Promise(resolve => setTimeout(resolve));
}

/** @param {unknown} replay What a replay file holds, or its text. */
function simulate(replay) {
    const all = [typeof replay === "string" ? JSON.parse(replay) : replay].flat();
    if (all.length === 0 || !all.every(each => Number.isInteger(each?.ticks) && Array.isArray(each.inputs)))
        throw new TypeError('A replay needs "ticks" and "inputs".');
    return valueFrom(() => runtime.simulate(lend(all)));
}

const ready = start();
ready.catch(showTrouble);
Object.assign(window, {
    kekkai: {
        ready,
        state: () => runtime ? valueFrom(runtime.writeState) : null,
        menu: () => runtime ? valueFrom(runtime.writeMenu) : null,
        simulate,
    },
});
