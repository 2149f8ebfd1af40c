#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace kekkai {

// The runtime's sorts. In WebAssembly they are heap sorts, since the library's would be a tenth of the web page.

template <class Iterator, class Less = std::less<>>
void sortRange(Iterator first, Iterator last, Less less = {}) {
#ifdef __wasm__
    std::make_heap(first, last, less);
    std::sort_heap(first, last, less);
#else
    std::sort(first, last, less);
#endif
}

template <class Type, class Less = std::less<>>
void sortAll(std::vector<Type>& values, Less less = {}) {
    sortRange(values.begin(), values.end(), less);
}

template <class Type, class Less>
void sortStably(std::vector<Type>& values, Less less) {
#ifdef __wasm__
    if (std::ranges::is_sorted(values, less))
        return;
    const std::vector<Type> before = values;
    std::vector<int> places(values.size());
    std::ranges::iota(places, 0);
    sortAll(places, std::function<bool(int, int)>([&](int a, int b) {
                return a < b ? !less(before[b], before[a]) : less(before[a], before[b]);
            }));
    std::transform(places.begin(), places.end(), values.begin(), [&](int place) { return before[place]; });
#else
    std::ranges::stable_sort(values, less);
#endif
}

/// Keeps one of each run of equal values.
template <class Values>
void dropRepeats(Values& values) {
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace kekkai
