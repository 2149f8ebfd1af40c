// Text, broken into lines. To the module, the type has a size of 1.

/** It is set at one size and then scaled, so that lines break alike in any window. */
const typeSize = 48;
const Overflow = {spills: 0, wraps: 1, elides: 2};

/** @typedef {{font: string, lines: string[], width: number}} Laid */
/** @type {Map<string, Laid>} */
const layouts = new Map();
/** @type {Laid} */
let laid = {font: "", lines: [], width: 0};
const ruler = contextOf(document.createElement("canvas"), true);

const ideograph = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3001-\\u303f\\uff01-\\uff60";
/** What a line may not be broken within: a word or an ideograph, with its brackets and stops, and the spaces after it. */
const unbroken = new RegExp(`[「『（【]*(?:[${ideograph}]|[^${ideograph} \\t-]*-*)[、。，．！？：；）」』】・ー…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]*[ \\t]*`, "gu");

/** @param {string} text */
function widthOf(text) {
    return ruler.measureText(text.trimEnd()).width / typeSize;
}

/** @param {string} paragraph @param {number} width */
function wrapped(paragraph, width) {
    const lines = [""];
    for (const word of paragraph.match(unbroken) ?? []) {
        for (const piece of widthOf(word) > width ? [...word] : [word]) {
            if (lines[lines.length - 1] && widthOf(lines[lines.length - 1] + piece) > width)
                lines.push("");
            lines[lines.length - 1] += piece;
        }
    }
    return lines.map(line => line.trimEnd());
}

/** @param {string} text @param {number} width */
function elided(text, width) {
    const letters = [...text.replaceAll("\n", " ")].slice(0, 300);
    if (widthOf(letters.join("")) <= width)
        return letters.join("");
    while (letters.length > 0 && widthOf(letters.join("") + "…") > width)
        letters.pop();
    return letters.join("") + "…";
}

const textImports = {
    /**
     * Gives the number of lines. The next two calls are about this text.
     * @type {(at: number, size: number, bold: number, italic: number, width: number, overflow: number) => number}
     */
    layText(at, size, bold, italic, width, overflow) {
        // Far more than a screen holds is not laid out at all.
        const text = textAt(at, size).slice(0, 6000);
        const font = `${italic ? "italic " : ""}${bold ? "bold " : ""}${typeSize}px system-ui, sans-serif`;
        const key = `${overflow} ${width} ${font}:${text}`;
        let known = layouts.get(key);
        if (!known) {
            ruler.font = font;
            const lines = overflow === Overflow.elides ? [elided(text, width)]
                : text.split("\n").flatMap(line => overflow === Overflow.wraps ? wrapped(line, width) : [line]);
            if (layouts.size > 2000)
                layouts.clear();
            layouts.set(key, known = {font, lines, width: Math.max(...lines.map(widthOf))});
        }
        laid = known;
        return laid.lines.length;
    },
    laidWidth: () => laid.width,
    /**
     * Downwards from the origin, which `align` puts at the start, the middle or the end of each line.
     * @type {(align: number, pitch: number, color: number) => void}
     */
    drawLaid(align, pitch, color) {
        const capHeight = 0.72;
        pen.scale(1 / typeSize, 1 / typeSize);
        pen.font = laid.font;
        pen.textAlign = /** @type {const} */ (["left", "center", "right"])[align];
        pen.fillStyle = cssOf(color);
        laid.lines.forEach((line, row) => pen.fillText(line, 0, ((row + 0.5) * pitch + capHeight / 2) * typeSize));
    },
};
