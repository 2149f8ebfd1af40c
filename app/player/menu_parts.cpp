#include "menu_parts.h"

#include "retranslate.h"

#include <QBoxLayout>

namespace kekkai {

QString gameStyleSheet() {
    return QStringLiteral(R"(
        kekkai--PlayerWindow { background: #07080c; }
        QWidget { font-size: 15px; }
        QLabel#heading { font-size: 28px; font-weight: bold; }
        QLabel#title { font-size: 44px; font-weight: bold; }
        QLabel#note { color: #8f98b0; font-size: 13px; }
        QFrame#panel { background: rgba(12, 14, 22, 238); border: 1px solid #4a5470; border-radius: 10px; }
        QPushButton, QToolButton, QLineEdit, QComboBox, QAbstractItemView {
            background: #161a26; border: 2px solid #2a3145; border-radius: 7px; outline: none; }
        QPushButton, QLineEdit { padding: 7px 16px; }
        QPushButton:hover, QToolButton:hover { background: #232a3d; }
        QPushButton:checked, QPushButton:pressed, QToolButton:pressed { background: #3b3170; }
        QPushButton#primary { background: #5b43c4; font-weight: bold; }
        QPushButton:focus, QLineEdit:focus, QAbstractItemView:focus { border-color: #ffb020; }
        QCheckBox:focus, QRadioButton:focus { color: #ffb020; }
        QListWidget { font-size: 13px; padding: 6px; }
        QAbstractItemView::item:selected { background: #3b3170; color: white; }
        QHeaderView, QHeaderView::section { background: #161a26; color: #8f98b0; border: none; }
    )");
}

QPushButton* menuButton(Phrase text, const std::function<void()>& action) {
    auto* button = labelled<QPushButton>(text);
    button->setObjectName(text.source);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QLabel* heading(Phrase text) {
    QLabel* label = plainLabel(text);
    label->setObjectName(QStringLiteral("heading"));
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void centreIn(QWidget* screen, QLayout* content, int width) {
    auto* holder = new QWidget;
    holder->setLayout(content);
    holder->setMaximumWidth(width);
    auto* row = new QHBoxLayout(screen);
    row->addStretch();
    row->addWidget(holder, 100);
    row->addStretch();
}

} // namespace kekkai
