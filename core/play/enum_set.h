#pragma once

#include <type_traits>

namespace kekkai {

/// A set of an enum's values, each of which is one bit.
template <class Enum>
class EnumSet {
public:
    using Bits = std::underlying_type_t<Enum>;

    constexpr EnumSet() = default;
    constexpr EnumSet(Enum value) : m_bits(static_cast<Bits>(value)) {}
    static constexpr EnumSet ofBits(unsigned bits) { return static_cast<Enum>(bits); }

    constexpr Bits bits() const { return m_bits; }
    /// Whether it has any of them.
    constexpr bool has(EnumSet values) const { return (m_bits & values.m_bits) != 0; }
    constexpr EnumSet only(EnumSet values) const { return ofBits(m_bits & values.m_bits); }
    constexpr EnumSet without(EnumSet values) const { return ofBits(m_bits & ~values.m_bits); }
    constexpr EnumSet& operator|=(EnumSet values) { return *this = *this | values; }
    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return ofBits(a.m_bits | b.m_bits); }
    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    Bits m_bits = 0;
};

} // namespace kekkai
