#pragma once

#include <QFrame>

namespace kekkai {

class MainWindow;

/// What the first start offers, over the canvas. It goes once anything is chosen, drawn or opened.
class Welcome : public QFrame {
    Q_OBJECT

public:
    explicit Welcome(MainWindow& window);

private:
    void standInMiddle();
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kekkai
