#pragma once

#include "mesh/convex.h"

#include <QHash>

#include <bit>

namespace kekkai {

/// A set of small numbers. Two are compared only if they were made with the same size.
class Bits {
public:
    Bits() = default;
    explicit Bits(int size) : m_words((size + 63) / 64) { clear(); }

    void clear() { std::ranges::fill(m_words, 0); }
    bool has(int bit) const { return (m_words[bit / 64] >> (bit % 64) & 1) != 0; }
    void set(int bit, bool on = true) {
        const quint64 mask = quint64{1} << (bit % 64);
        m_words[bit / 64] = on ? m_words[bit / 64] | mask : m_words[bit / 64] & ~mask;
    }
    int count() const {
        int total = 0;
        for (const quint64 word : m_words)
            total += std::popcount(word);
        return total;
    }
    bool contains(const Bits& other) const {
        return std::equal(m_words.begin(), m_words.end(), other.m_words.begin(),
                          [](quint64 own, quint64 theirs) { return (theirs & ~own) == 0; });
    }
    Bits& operator|=(const Bits& other) {
        for (qsizetype i = 0; i < other.m_words.size(); ++i)
            m_words[i] |= other.m_words[i];
        return *this;
    }

    friend Bits operator|(Bits a, const Bits& b) { return a |= b; }
    friend bool operator==(const Bits& a, const Bits& b) { return a.m_words == b.m_words; }
    friend size_t qHash(const Bits& bits, size_t seed = 0) {
        for (const quint64 word : bits.m_words)
            seed = qHash(word, seed);
        return seed;
    }

private:
    SmallArray<quint64, 2> m_words;
};

} // namespace kekkai
