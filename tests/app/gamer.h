#pragma once

#include "player_window.h"

namespace kekkai {

/// Plays a game as a person does, with one device alone, and faster than life.
class Gamer {
public:
    enum class Hand { Keys, Mouse, Finger, Pad };

    explicit Gamer(std::vector<Game> games, Hand hand = Hand::Keys);
    ~Gamer();
    Gamer(const Gamer&) = delete;
    Gamer& operator=(const Gamer&) = delete;

    PlayerWindow& window() { return m_window; }
    const Campaign& campaign() const { return m_window.frontend().session()->campaign(); }
    /// Every label and item of the menu that is shown, each between bars. Empty during play.
    QString page() const;
    bool shows(const QString& text) const { return page().contains(u'|' + text + u'|'); }

    // Each of these waits for what it needs, and gives whether that came.
    [[nodiscard]] bool sees(const QString& text) const;
    /// Items of one menu after another, parted by '>'.
    [[nodiscard]] bool chooses(const QString& labels);
    /// Holds a direction until the level is left.
    [[nodiscard]] bool walks(Button way);
    [[nodiscard]] bool pauses();
    /// Takes the pad out and puts it in again.
    void replug();

private:
    bool choose(const QString& label);
    void set(Button button, bool isDown);
    void tap(Button button);
    void point(Vec2 at, bool isDown);

    PlayerWindow m_window;
    Hand m_hand;
    int m_pad = -1;
};

/// A fork, a secret grotto with a pearl that lasts, and a shore whose second gate opens for the pearl.
Pack pearlRoad();

} // namespace kekkai
