// Text and JSON values, to and from the module.

/** @type {Runtime} */
let runtime; // eslint-disable-line no-unassigned-vars -- main.js assigns it

const utf8 = {decoder: new TextDecoder("utf-8", {ignoreBOM: true}), encoder: new TextEncoder()};

/** @param {number} at @param {number} size */
function textAt(at, size) {
    return utf8.decoder.decode(new Uint8Array(runtime.memory.buffer, at >>> 0, size));
}

/** The bytes in one of the page's data blocks. @param {string} id */
function blockOf(id) {
    const text = atob(document.getElementById(id)?.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i)
        bytes[i] = text.charCodeAt(i);
    return bytes;
}

/** The containers that the module is writing, innermost last. @type {(unknown[] | Record<string, unknown>)[]} */
const openValues = [];
let nextKey = "";
/** The last whole value that the module wrote. @type {unknown} */
let written;
/** What the module is reading, by handle. It is emptied at each frame. @type {unknown[]} */
const lent = [undefined];

/** @param {unknown} value */
function put(value) {
    const container = openValues.at(-1);
    if (!container)
        written = value;
    else if (Array.isArray(container))
        container.push(value);
    else
        container[nextKey] = value;
}

/** Gives a handle, which is 0 for nothing. @param {unknown} value */
function lend(value) {
    return value === undefined || value === null ? 0 : lent.push(value) - 1;
}

/** @param {() => void} write */
function valueFrom(write) {
    write();
    return written;
}

const valueImports = {
    /** @param {number} isArray */
    beginValue(isArray) {
        const container = isArray ? [] : {};
        put(container);
        openValues.push(container);
    },
    endValue: () => void openValues.pop(),
    /** @param {number} at @param {number} size */
    putKey: (at, size) => void (nextKey = textAt(at, size)),
    /** @param {number} at @param {number} size */
    putText: (at, size) => put(textAt(at, size)),
    putNumber: put,
    /** @param {number} flag */
    putFlag: flag => put(flag !== 0),
    putNull: () => put(null),

    /** @param {number} value @param {number} at @param {number} size */
    memberOf: (value, at, size) => lend(Object(lent[value])[textAt(at, size)]),
    /** @param {number} value @param {number} index */
    itemOf: (value, index) => lend(Object(lent[value])[index]),
    /** @param {number} value */
    countOf: value => Array.isArray(lent[value]) ? lent[value].length : 0,
    /** @param {number} value */
    numberOf: value => ["number", "boolean"].includes(typeof lent[value]) ? Number(lent[value]) : NaN,
    /** Gives its size, and writes it if there is room. @param {number} value @param {number} at @param {number} room */
    textOf(value, at, room) {
        const bytes = utf8.encoder.encode(typeof lent[value] === "string" ? lent[value] : "");
        if (bytes.length <= room)
            new Uint8Array(runtime.memory.buffer).set(bytes, at >>> 0);
        return bytes.length;
    },
};
