// Shapes on the canvas, and on sheets: small canvases that are drawn once and used again.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @param {HTMLCanvasElement} target @param {boolean} alpha */
function contextOf(target, alpha) {
    const context = /** @type {CanvasRenderingContext2D} */ (target.getContext("2d", {alpha}));
    context.lineCap = context.lineJoin = "round";
    context.imageSmoothingQuality = "medium";
    return context;
}

/** What is being drawn on. */
let pen = contextOf(canvas, false);
/** @type {CanvasRenderingContext2D[]} */
const outerPens = [];
/** @type {{image: HTMLCanvasElement, pattern?: CanvasPattern | null}[]} */
const sheets = [];

/** @param {number} color 0xAARRGGBB */
function cssOf(color) {
    return "#" + ((color << 8 | color >>> 24) >>> 0).toString(16).padStart(8, "0");
}

const drawingImports = {
    /** @type {(xx: number, xy: number, yx: number, yy: number, x: number, y: number) => void} */
    setTransform: (xx, xy, yx, yy, x, y) => pen.setTransform(xx, xy, yx, yy, x, y),
    /** @param {number} opacity */
    setOpacity: opacity => void (pen.globalAlpha = opacity),
    /**
     * Begins a path of `count` figures, with `each` points to a figure.
     * @type {(at: number, count: number, each: number, closed: number) => void}
     */
    tracePolygons(at, count, each, closed) {
        const numbers = new Float64Array(runtime.memory.buffer, at >>> 0, 2 * count * each);
        pen.beginPath();
        for (let first = 0; first < numbers.length; first += 2 * each) {
            pen.moveTo(numbers[first], numbers[first + 1]);
            for (let i = first + 2; i < first + 2 * each; i += 2)
                // A canvas leaves out a line of no length, which should be a dot.
                pen.lineTo(numbers[i] + 1e-3, numbers[i + 1]);
            if (closed)
                pen.closePath();
        }
    },
    /** @type {(x: number, y: number, radiusX: number, radiusY: number) => void} */
    traceEllipse(x, y, radiusX, radiusY) {
        pen.beginPath();
        pen.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    },
    /** @param {number} color */
    fill(color) {
        pen.fillStyle = cssOf(color);
        pen.fill();
    },
    /** @param {number} color @param {number} width */
    stroke(color, width) {
        pen.strokeStyle = cssOf(color);
        pen.lineWidth = width > 0 ? width : 1;
        pen.stroke();
    },
    /** @type {(x: number, y: number, width: number, height: number, color: number) => void} */
    fillBox(x, y, width, height, color) {
        pen.fillStyle = cssOf(color);
        pen.fillRect(x, y, width, height);
    },

    /** All drawing goes to a new sheet until `endSheet`. @param {number} width @param {number} height */
    beginSheet(width, height) {
        const image = document.createElement("canvas");
        image.width = Math.max(1, width);
        image.height = Math.max(1, height);
        outerPens.push(pen);
        pen = contextOf(image, true);
        return sheets.push({image}) - 1;
    },
    endSheet: () => void (pen = outerPens.pop() ?? pen),
    /** @type {(sheet: number, x: number, y: number) => void} */
    drawSheet(sheet, x, y) {
        pen.imageSmoothingEnabled = false;
        pen.drawImage(sheets[sheet].image, x, y);
    },
    /** Fills the path with the sheet, repeated by the transform. @param {number} sheet @param {number} crisp */
    fillWithSheet(sheet, crisp) {
        pen.imageSmoothingEnabled = !crisp;
        pen.fillStyle = (sheets[sheet].pattern ??= pen.createPattern(sheets[sheet].image, "repeat")) ?? "#0000";
        pen.fill();
    },
    dropSheets() {
        // Safari frees a canvas's pixels only when it is emptied.
        for (const {image} of sheets.splice(0))
            image.width = 0;
    },
};
