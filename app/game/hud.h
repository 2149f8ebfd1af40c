#pragma once

#include "world.h"

#include <QPainter>

namespace kekkai {

// These draw in the game screen's own 512 x 384 units. The HUD lies above it, from y = -hudHeight.

constexpr double hudHeight = 24;

void paintHud(QPainter& painter, const World& world);
void paintMessage(QPainter& painter, const QString& text, Qt::Alignment side);
void paintBanner(QPainter& painter, const QString& title, const QString& detail, Qt::Alignment side);

/// As minutes, seconds and tenths.
QString timeText(std::int64_t ticks);

} // namespace kekkai
