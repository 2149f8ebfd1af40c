#include "synth.h"

#include "random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace kekkai {

namespace {

enum class Wave { Pluck, Bell, Flute, Pulse, Bass, Noise, Drum };

struct Timbre {
    const char* name;
    Wave wave;
    double attack;  ///< Seconds.
    double decay;   ///< Seconds to fall to 1/e.
    double release; ///< Seconds that it rings on after its length.
};

constexpr std::array timbres{
    Timbre{"pluck", Wave::Pluck, 0.003, 0.35, 0.5}, Timbre{"bell", Wave::Bell, 0.002, 0.3, 0.35},
    Timbre{"flute", Wave::Flute, 0.06, 4, 0.15},    Timbre{"pulse", Wave::Pulse, 0.004, 0.5, 0.04},
    Timbre{"bass", Wave::Bass, 0.006, 0.9, 0.05},   Timbre{"noise", Wave::Noise, 0.001, 0.05, 0.12},
    Timbre{"drum", Wave::Drum, 0.001, 0.11, 0.2}};

struct Note {
    const Timbre* timbre = nullptr;
    double gain = 0;
    double hertz = 0;
    double start = 0;
    double seconds = 0;
};

/// The pieces that are not empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start)
            pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

/// Digits, with or without a point. The library's own reader would add a twentieth to the web page.
double numberOf(std::string_view digits) {
    double number = 0;
    double divisor = 1;
    for (bool isPastPoint = false; const char digit : digits) {
        number = digit == '.' ? number : number * 10 + (digit - '0');
        divisor *= isPastPoint ? 10 : 1;
        isPastPoint = isPastPoint || digit == '.';
    }
    return number / divisor;
}

double hertzOf(std::string_view name) {
    const auto semitone = static_cast<int>(std::string_view("C.D.EF.G.A.B").find(name[0])) + (name[1] == '#' ? 1 : 0) -
                          (name[1] == 'b' ? 1 : 0);
    return 440 * std::exp2((semitone - 9) / 12.0 + (name.back() - '4'));
}

/// A parabola for each half wave: within 6% of a sine, and much cheaper.
double sine(double turns) {
    const double x = 2 * (turns - static_cast<double>(static_cast<std::int64_t>(turns))) - 1;
    return -4 * x * (1 - std::abs(x));
}

void addNote(Clip& clip, const Note& note, Random& random) {
    const Timbre& timbre = *note.timbre;
    const double fall = std::exp(-1 / (timbre.decay * sampleRate));
    double level = 1;
    double turns = 0;
    double noise = 0;
    size_t place = static_cast<size_t>(note.start * sampleRate) % clip.size();
    for (int i = 0; i < (note.seconds + timbre.release) * sampleRate; ++i, level *= fall) {
        const double time = static_cast<double>(i) / sampleRate;
        double value = sine(turns);
        double bend = 1;
        switch (timbre.wave) {
        case Wave::Pluck:
            value +=
                level * (0.55 * sine(2 * turns) + level * (0.4 * sine(3 * turns) + 0.25 * level * sine(5 * turns)));
            break;
        case Wave::Bell:
            value += 0.4 * level * sine(2.76 * turns);
            break;
        case Wave::Flute:
            bend += 0.005 * std::min(time, 1.0) * sine(5 * time);
            break;
        case Wave::Pulse:
            value += sine(3 * turns) / 3 + sine(5 * turns) / 5;
            break;
        case Wave::Bass:
            value += 0.35 * sine(2 * turns);
            break;
        case Wave::Noise:
            value = noise += (random.between(-1.5, 1.5) - noise) * std::min(1.0, note.hertz / 2000);
            break;
        case Wave::Drum:
            bend += 1.5 * level * level * level;
            break;
        }
        turns += note.hertz * bend / sampleRate;
        const double envelope =
            std::min({time / timbre.attack, 1.0, (note.seconds + timbre.release - time) / timbre.release});
        clip[place] += static_cast<float>(value * level * envelope * note.gain);
        if (++place == clip.size())
            place = 0;
    }
}

/// Gives the length of its longest voice, in seconds.
double readNotes(std::string_view score, std::vector<Note>& notes) {
    double sixteenth = 0.125;
    double longest = 0;
    Note next;
    const auto readNote = [&](std::string_view word) {
        const std::vector<std::string_view> halves = split(word, ":");
        if (halves.size() > 1)
            next.seconds = numberOf(halves[1]) * sixteenth;
        if (halves[0] != "-")
            notes.emplace_back(next).hertz = hertzOf(halves[0]);
        next.start += next.seconds;
        longest = std::max(longest, next.start);
    };
    for (const std::string_view line : split(score, "\r\n")) {
        const std::vector<std::string_view> words = split(line, " \t|");
        if (words.empty() || words[0] == "#")
            continue;
        if (words[0] == "tempo") {
            sixteenth = 15 / numberOf(words[1]);
        } else if (words[0] == "voice") {
            next = {&*std::ranges::find_if(timbres, [&](const Timbre& timbre) { return words[1] == timbre.name; }),
                    numberOf(words[2])};
        } else {
            const bool repeats = words[0].starts_with('x');
            for (int times = repeats ? static_cast<int>(numberOf(words[0].substr(1))) : 1; times > 0; --times)
                std::for_each(words.begin() + (repeats ? 1 : 0), words.end(), readNote);
        }
    }

    return longest;
}

} // namespace

Clip synthesize(std::string_view score, bool loops) {
    std::vector<Note> notes;
    double seconds = readNotes(score, notes);
    for (const Note& note : notes)
        if (!loops)
            seconds = std::max(seconds, note.start + note.seconds + note.timbre->release + 0.001);
    Clip clip(static_cast<size_t>(std::llround(seconds * sampleRate)));
    Random random;
    for (const Note& note : notes)
        addNote(clip, note, random);
    return clip;
}

} // namespace kekkai
