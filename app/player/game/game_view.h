#pragma once

#include "game_keys.h"
#include "level_view.h"
#include "stage_view.h"

namespace kekkai {

/// Shows a playtest's world with its HUD, and gathers the keys. It does not advance the world.
class GameView : public LevelView {
    Q_OBJECT

public:
    GameView();

    /// The world must outlive its showing. `blend` runs from 0, its last tick, to 1.
    void present(const World* world, double blend = 1);
    /// Of the level that the world is in.
    void setArt(Art art) { m_art = std::move(art); }
    /// Asked at each repaint, so that it follows the language. Nothing leaves the stage's own banners.
    void setBanner(std::function<std::optional<Banner>()> banner) { m_banner = std::move(banner); }
    bool showsHitShapes() const { return m_showsHitShapes; }
    void setShowsHitShapes(bool shows);
    void setShowsReplayBadge(bool shows) { m_showsReplayBadge = shows; }

    /// What is held now, and whatever was tapped since the last call.
    Keys takeKeys() { return m_controls.takeKeys(); }
    void releaseKeys();

Q_SIGNALS:
    void escapePressed();
    void pausePressed();
    void clicked();

protected:
    Camera shownCamera() const override;
    Art shownArt() const override;
    void paintPicture(Renderer& renderer, PainterSurface& surface) override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* /*event*/) override {}
    void focusOutEvent(QFocusEvent* event) override;

private:
    StageView stageView() const { return {*m_world, viewSize(), m_art.decor.aspect, m_blend, devicePixelRatioF()}; }

    Art m_art;
    const World* m_world = nullptr;
    double m_blend = 1;
    std::function<std::optional<Banner>()> m_banner;
    bool m_showsHitShapes = false;
    bool m_showsReplayBadge = false;
    HeldKeys m_held;
    Controls m_controls;
};

} // namespace kekkai
