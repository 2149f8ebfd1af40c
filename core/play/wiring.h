#pragma once

#include "vec.h"
#include "words.h"

#include <optional>
#include <vector>

namespace kekkai {

/// That a flag is on, or that it is off. `Name` is a flag's name, or its number in a circuit.
template <class Name>
struct TermOf {
    Name flag = {};
    bool on = true;
    friend bool operator==(const TermOf&, const TermOf&) = default;
};

/// What an actor reads, says and does.
struct Wiring {
    using Terms = std::vector<TermOf<std::string>>;
    struct Message {
        Words words;
        Terms when;
    };

    Terms when; ///< It exists only while they all hold.
    Terms sets;
    Terms toggles;
    Terms holds;
    double forSeconds = 0; ///< 0 is for good.
    Vec2 destination;      ///< A portal's.
    Words speaker;         ///< An NPC's name.
    std::vector<Message> messages;
    Words caption;
    Terms movesWhen = {}; ///< Its clock runs only while they all hold.

    /// The flag that gives it its colour and sign as a cause. Null if it writes none.
    const TermOf<std::string>* output() const {
        for (const Terms* terms : {&holds, &toggles, &sets})
            if (!terms->empty())
                return &terms->front();
        return nullptr;
    }
};

} // namespace kekkai
