// What the player keeps: values in the browser's storage, and files.

/** What the browser refused. It lasts as long as the page. @type {Map<string, string>} */
const unsaved = new Map();
let latestRun = "";

/** Gives nothing where storage is refused. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
    try {
        return use(localStorage);
    } catch {
        return undefined;
    }
}

/** Nothing, if it is absent or damaged. @param {string} key @returns {unknown} */
function storedValue(key) {
    const own = unsaved.get(key);
    return own ? JSON.parse(own) : withStorage(storage => JSON.parse(storage.getItem(key) ?? "null"));
}

/** @param {string} key @param {unknown} value @param {number} most The characters that all of storage may come to. */
function store(key, value, most = Infinity) {
    const json = JSON.stringify(value);
    unsaved.set(key, json);
    withStorage(storage => {
        if (most < Infinity && Object.values(storage).join().length + json.length > most)
            return;
        storage.setItem(key, json);
        unsaved.delete(key);
    });
}

/** By the player's clock, as "2030-01-31 23:59:59". @param {number} time */
function localDate(time) {
    return new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 19).replace("T", " ");
}

const storageImports = {
    /** @param {number} at @param {number} size */
    load: (at, size) => lend(storedValue(textAt(at, size))),
    /** Keeps the value that was written last. @param {number} at @param {number} size */
    save: (at, size) => store(textAt(at, size), written),
    /**
     * Each run has a key of its own, so that one tab cannot spoil another's. Runs leave room for progress.
     * @param {number} at @param {number} size
     */
    saveRun: (at, size) => store(latestRun = textAt(at, size) + Date.now(), written, 2e6),
    /** Oldest first. @param {number} at @param {number} size */
    loadRuns(at, size) {
        const prefix = textAt(at, size);
        const timeOf = (/** @type {string} */ key) => parseInt(key.slice(prefix.length, prefix.length + 14)) || 0;
        const keys = [...new Set([...withStorage(Object.keys) ?? [], ...unsaved.keys()])].filter(key => key.startsWith(prefix));
        return lend(keys.sort().map(key => ({
            ...Object(storedValue(key)), shownDate: localDate(timeOf(key)).slice(0, 16), isLatest: key === latestRun,
        })));
    },
    isStoring: () => unsaved.size === 0,
    /** Offers the value that was written last as a file. */
    download() {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([JSON.stringify(written) + "\n"], {type: "application/json"}));
        link.download = `${document.title.slice(0, 60)} ${localDate(Date.now()).replaceAll(":", "-")}.replay.json`;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
};
