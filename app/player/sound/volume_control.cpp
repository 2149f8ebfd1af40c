#include "volume_control.h"

#include "retranslate.h"
#include "settings.h"
#include "sound.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace kekkai {

QWidget* makeVolumeControl() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setMinimumWidth(120);
    describe(slider, Tr::later("Volume"));
    auto* figure = new QLabel(QStringLiteral("0%"));
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(QStringLiteral("100% ")));
    auto* mute = labelled<QCheckBox>(Tr::later("Mute"));
    auto* test = labelled<QPushButton>(Tr::later("Test"));
    test->setAutoDefault(true);
    QObject::connect(slider, &QSlider::valueChanged, figure,
                     [=](int volume) { figure->setText(QString::number(volume) + u'%'); });
    slider->setValue(settings::volume.get());
    mute->setChecked(settings::muted.get());

    const auto store = [=] {
        settings::volume.set(slider->value());
        settings::muted.set(mute->isChecked());
        Sound::instance().followSettings();
    };
    QObject::connect(slider, &QSlider::valueChanged, slider, store);
    QObject::connect(mute, &QCheckBox::toggled, slider, store);
    QObject::connect(test, &QPushButton::clicked, test, [] { Sound::instance().play(Event::NextStage); });

    auto* control = new QWidget;
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{slider, figure, mute, test})
        row->addWidget(part, part == slider ? 1 : 0);
    return control;
}

} // namespace kekkai
