// Unpacks the module. Deflate, which browsers have, would make the page a fifth larger.

/** A stream in the .lzma format, with lc=3, lp=0, pb=0 and an end mark. @param {Uint8Array} input */
function unpackedLzma(input) {
    // Where each model's probabilities begin.
    const isMatch = 0, isRepeat = 12, repeatKind = 24, isLong = 60, align = 72, nearby = 88, slots = 216;
    const lengths = 472, repeatLengths = 748, literals = 1024;
    const odds = new Uint16Array(literals + 8 * 768).fill(1024);
    let read = 18, range = 0xffffffff, code = new DataView(input.buffer, input.byteOffset).getUint32(14);

    function refill() {
        if (range < 1 << 24) {
            range *= 256;
            code = code * 256 + input[read++];
        }
    }
    /** @param {number} model */
    function bit(model) {
        const bound = (range >>> 11) * odds[model];
        const one = code >= bound ? 1 : 0;
        odds[model] += one ? -(odds[model] >> 5) : 2048 - odds[model] >> 5;
        code -= one * bound;
        range = one ? range - bound : bound;
        refill();
        return one;
    }
    /** @param {number} model @param {number} bits */
    function tree(model, bits, isLowestFirst = false) {
        let node = 1, reversed = 0;
        for (let i = 0; i < bits; ++i) {
            node = 2 * node + bit(model + node);
            reversed |= (node & 1) << i;
        }
        return isLowestFirst ? reversed : node - (1 << bits);
    }
    /** @param {number} model */
    function length(model) {
        return 2 + (!bit(model) ? tree(model + 2, 3) : !bit(model + 1) ? 8 + tree(model + 10, 3) : 16 + tree(model + 18, 8));
    }
    /** @param {number} count */
    function distance(count) {
        const slot = tree(slots + 64 * Math.min(count - 2, 3), 6), bits = (slot >> 1) - 1;
        if (slot < 4)
            return slot;
        const base = (2 | slot & 1) * 2 ** bits;
        if (slot < 14)
            return base + tree(nearby + base - slot, bits, true);
        let middle = 0;
        for (let i = 4; i < bits; ++i) {
            range >>>= 1;
            middle = 2 * middle + Number(code >= range);
            code %= range;
            refill();
        }
        return base + 16 * middle + tree(align, 4, true);
    }

    const output = new Uint8Array(8 * input.length), recent = [0, 0, 0, 0];
    for (let size = 0, state = 0; read <= input.length && size < output.length;) {
        if (!bit(isMatch + state)) {
            const model = literals + 768 * (output[size - 1] >> 5);
            let node = 1;
            for (let like = output[size - recent[0] - 1], follows = state >= 7; node < 256; like <<= 1) {
                node = 2 * node + bit(model + node + (follows ? 256 + (like << 1 & 256) : 0));
                follows &&= (node & 1) === (like >> 7 & 1);
            }
            output[size++] = node;
            state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
            continue;
        }
        let count = 1;
        if (!bit(isRepeat + state)) {
            count = length(lengths);
            recent.copyWithin(1, 0)[0] = distance(count);
            if (recent[0] === 0xffffffff)
                return output.subarray(0, size);
            state = state < 7 ? 7 : 10;
        } else {
            let which = 0;
            while (which < 3 && bit(repeatKind + 12 * which + state))
                ++which;
            recent.unshift(...recent.splice(which, 1));
            if (which > 0 || bit(isLong + state))
                count = length(repeatLengths);
            state = state >= 7 ? 11 : count > 1 ? 8 : 9;
        }
        for (; count > 0; --count, ++size)
            output[size] = output[size - recent[0] - 1];
    }
    throw new Error("The page is damaged.");
}
