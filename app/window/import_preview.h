#pragma once

#include "art.h"
#include "level.h"

#include <QWidget>

namespace kekkai {

/// A whole level, with its walls, its zones and its start picked out.
class ImportPreview : public QWidget {
public:
    ImportPreview();
    void present(const Level& level);

    static constexpr Color wallColor = 0xffff4d4d;
    static constexpr Color zoneColor = 0xff3dc8ff;
    static constexpr Color startColor = 0xffffe14d;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage drawn() const;

    Header m_header;
    Art m_art;
    std::vector<Parts> m_parts;
    QImage m_picture;
};

} // namespace kekkai
