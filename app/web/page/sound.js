// Plays what the module's mixer gives, a little ahead of time.

const sampleRate = 44100;
/** @type {AudioContext | undefined} */
let audio;
/** On the audio clock, in frames. */
let queuedUntil = 0;

/** A browser allows it only in answer to a gesture. */
function wakeSound() {
    if (navigator.userActivation?.hasBeenActive === false)
        return;
    audio ??= new AudioContext({sampleRate});
    if (audio.state !== "running")
        audio.resume().catch(console.warn);
}

function feedSound() {
    const block = 1024, lead = 512, ahead = 3 * block;
    if (audio?.state !== "running")
        return;
    const now = Math.ceil(audio.currentTime * sampleRate);
    if (queuedUntil < now)
        queuedUntil = now + lead;
    for (let at; queuedUntil < now + ahead && (at = runtime.mix(block)); queuedUntil += block) {
        const samples = new Int16Array(runtime.memory.buffer, at >>> 0, 2 * block);
        const buffer = audio.createBuffer(2, block, sampleRate);
        for (const side of [0, 1])
            buffer.copyToChannel(Float32Array.from({length: block}, (_, i) => samples[2 * i + side] / 32768), side);
        const source = new AudioBufferSourceNode(audio, {buffer});
        source.connect(audio.destination);
        source.start(queuedUntil / sampleRate);
    }
}

/** @param {AudioBuffer} sound */
function lendSound(sound) {
    const at = runtime.reserveSound(sound.length) >>> 0;
    const samples = new Int16Array(runtime.memory.buffer, at, 2 * sound.length);
    for (const side of [0, 1]) {
        const channel = sound.getChannelData(Math.min(side, sound.numberOfChannels - 1));
        for (let i = 0; i < channel.length; ++i)
            samples[2 * i + side] = Math.max(-1, Math.min(1, channel[i])) * 32767;
    }
}

const soundImports = {
    isSounding: () => audio?.state === "running",
    /** It answers later, with `takeSound`. @param {number} file */
    decodeSound(file) {
        audio?.decodeAudioData(blockOf("file" + file).buffer).then(lendSound, console.warn).then(() => runtime.takeSound(file));
    },
};
