// Keys, pointers, gamepads and the text field.

/** As in controls.h. */
const Button = {up: 0, right: 1, down: 2, left: 3, action: 4, giveUp: 5, back: 6, pause: 7};
/** By where a key is. @type {Record<string, number | undefined>} */
const buttonAt = {KeyW: Button.up, KeyD: Button.right, KeyS: Button.down, KeyA: Button.left, Space: Button.action};
/** By what is written on it. @type {Record<string, number | undefined>} */
const buttonNamed = {
    arrowup: Button.up, arrowright: Button.right, arrowdown: Button.down, arrowleft: Button.left, enter: Button.action,
    g: Button.giveUp, escape: Button.back, p: Button.pause, pause: Button.pause,
};
/** A standard gamepad's number for each Button. */
const padButtons = [12, 15, 13, 14, 0, -1, 1, 9];

const entry = /** @type {HTMLInputElement} */ (document.querySelector("input"));
/** The Button of each key that is down. @type {Map<string, number>} */
const heldKeys = new Map();
let isComposing = false;

/** Shows the title, the focus and the text field as the game has them now. */
function followGame() {
    const {title, language, focus, field} = /** @type {Outline} */ (valueFrom(runtime.writeOutline));
    if (document.documentElement.lang !== language || canvas.ariaLabel !== (focus || title)) {
        document.documentElement.lang = language;
        document.title = title;
        canvas.ariaLabel = focus || title;
    }
    if (!field) {
        if (!entry.hidden) {
            entry.hidden = true;
            canvas.focus();
        }
        return;
    }
    Object.assign(entry.style, {
        left: field.x + "px", top: field.y + "px", width: field.width + "px", height: field.height + "px",
        // Under 16 px, an iPhone zooms in on it.
        fontSize: Math.max(16, field.height / 2) + "px", color: cssOf(field.color), borderColor: cssOf(field.edge),
    });
    entry.maxLength = field.longest;
    if (!isComposing && entry.value !== field.text)
        entry.value = field.text;
    if (entry.hidden) {
        entry.hidden = false;
        entry.focus();
    }
}

/** @param {string} code */
function releaseKey(code) {
    const button = heldKeys.get(code);
    if (button !== undefined)
        runtime.setKey(button, 0);
    heldKeys.delete(code);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
    // A Mac sends no release for a key that is let go while Command is down.
    if (event.metaKey)
        [...heldKeys.keys()].forEach(releaseKey);
    // In a layout with no Latin letters, a key is the letter that QWERTY has there.
    const named = buttonNamed[(event.key > "z" ? event.code.slice(3) : event.key).toLowerCase()];
    const button = entry.hidden ? buttonAt[event.code] ?? named : {Enter: named, Escape: named}[event.key];
    // Safari ends a composition before it sends the key that ends it, with this code.
    const isForInputMethod = !entry.hidden && (event.isComposing || event.keyCode === 229);
    if (button === undefined || isForInputMethod || event.ctrlKey || event.metaKey || event.altKey)
        return;
    event.preventDefault();
    if (event.repeat || heldKeys.has(event.code))
        return;
    heldKeys.set(event.code, button);
    if (!entry.hidden && button === Button.action)
        runtime.finishTyping();
    else
        runtime.setKey(button, 1);
    followGame();
}

function addPads() {
    let pads;
    try {
        pads = navigator.getGamepads();
    } catch {
        // Some frames are not allowed to ask.
        return;
    }
    for (const pad of pads) {
        if (!pad)
            continue;
        const buttons = padButtons.reduce((bits, own, button) => bits | Number(pad.buttons[own]?.pressed) << button, 0);
        if (buttons)
            wakeSound();
        runtime.addPad(buttons, pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    }
}

function listenToPlayer() {
    addEventListener("keydown", pressKey);
    addEventListener("keyup", event => releaseKey(event.code));
    canvas.addEventListener("pointerdown", event => {
        if (event.button !== 0)
            return;
        canvas.setPointerCapture(event.pointerId);
        if (entry.hidden)
            canvas.focus();
        runtime.pointerDown(event.pointerId, event.offsetX, event.offsetY);
    });
    canvas.addEventListener("pointermove", event => runtime.pointerMove(event.pointerId, event.offsetX, event.offsetY));
    canvas.addEventListener("pointerup", event => {
        runtime.pointerUp(event.pointerId, event.offsetX, event.offsetY);
        // A phone shows its keyboard only if the field is focused within the gesture.
        followGame();
    });
    canvas.addEventListener("pointercancel", event => runtime.pointerUp(event.pointerId, -1, -1));
    // These would take the focus from the text field, or bring up the browser's own menus.
    for (const type of ["mousedown", "touchend", "contextmenu"])
        canvas.addEventListener(type, event => event.preventDefault());
    let wheel = 0;
    canvas.addEventListener("wheel", event => {
        wheel += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
        if (Math.abs(wheel) < 100)
            return;
        runtime.scroll(Math.sign(wheel));
        wheel = 0;
    }, {passive: true});
    entry.addEventListener("compositionstart", () => isComposing = true);
    entry.addEventListener("compositionend", () => isComposing = false);
    entry.addEventListener("input", () => runtime.type(lend(entry.value)));
}
