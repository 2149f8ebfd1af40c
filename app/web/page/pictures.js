// The game's own pictures, which are decoded as they are first drawn.

/** Null until it is decoded, or if it cannot be. @type {Map<number, {bitmap: ImageBitmap | null, frame: number}>} */
const pictures = new Map();
/** Play waits until there are none. */
let picturesAwaited = 0;
let frameNumber = 0;

/** Frees those that are no longer shown, once there are too many for a phone. */
function forgetOldPictures() {
    const mostPixels = 48e6;
    let pixels = 0;
    for (const [file, {bitmap, frame}] of [...pictures].sort((a, b) => b[1].frame - a[1].frame)) {
        pixels += bitmap ? bitmap.width * bitmap.height : 0;
        if (bitmap && pixels > mostPixels && frame < frameNumber - 600) {
            bitmap.close();
            pictures.delete(file);
        }
    }
}

/** @param {number} file */
function bitmapOf(file) {
    const known = pictures.get(file);
    if (known) {
        known.frame = frameNumber;
        return known.bitmap;
    }
    const picture = {bitmap: /** @type {ImageBitmap | null} */ (null), frame: frameNumber};
    pictures.set(file, picture);
    ++picturesAwaited;
    createImageBitmap(new Blob([blockOf("file" + file)])).then(bitmap => picture.bitmap = bitmap, console.warn).then(() => {
        if (--picturesAwaited > 0)
            return;
        runtime.dropSheets();
        forgetOldPictures();
    });
    return null;
}

const pictureImports = {
    /**
     * Fills the square from -1 to 1 with a part, which is given in shares of the whole.
     * @type {(file: number, left: number, top: number, right: number, bottom: number, crisp: number) => void}
     */
    drawPicture(file, left, top, right, bottom, crisp) {
        const bitmap = bitmapOf(file);
        if (!bitmap)
            return;
        const x = Math.round(left * bitmap.width), y = Math.round(top * bitmap.height);
        pen.imageSmoothingEnabled = !crisp;
        pen.drawImage(bitmap, x, y, Math.max(1, Math.round(right * bitmap.width) - x),
                      Math.max(1, Math.round(bottom * bitmap.height) - y), -1, -1, 2, 2);
    },
};
