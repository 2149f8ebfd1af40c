#include "motion_bar.h"

#include "icon_button.h"
#include "retranslate.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace kekkai {

QWidget* makeMotionBar(Workspace& workspace, MotionPreview& preview) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 8, 2);
    QToolButton* pause = addIconButton(row, Icon::Pause, Tr::later("Pause or play the motion preview"),
                                       [&preview] { preview.setPaused(!preview.isPaused()); });
    pause->setFocusPolicy(Qt::TabFocus);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QStringLiteral("motionTime"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(ticksPerSecond);

    describe(slider, Tr::later("Time in the motion preview"));
    auto* time = new QLabel;
    time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    time->setMinimumWidth(time->fontMetrics().horizontalAdvance(QStringLiteral("0000.00 ss")));
    row->addWidget(slider, 1);
    row->addWidget(time);

    QObject::connect(slider, &QSlider::actionTriggered, &preview,
                     [slider, &preview] { preview.seek(slider->sliderPosition()); });
    QObject::connect(slider, &QSlider::sliderPressed, &preview, [&preview] { preview.setPaused(true); });
    QObject::connect(&preview, &MotionPreview::changed, bar, [=, &workspace, &preview] {
        bar->setVisible(workspace.options().motion);
        if (!workspace.options().motion)
            return;
        pause->setIcon(icon(preview.isPaused() ? Icon::Play : Icon::Pause));
        // It grows as the preview runs on, by whole cycles.
        if (!slider->isSliderDown()) {
            slider->setMaximum(static_cast<int>(std::max<std::int64_t>(preview.ticks() - 1, 0) / preview.span() + 1) *
                               preview.span());
            slider->setValue(static_cast<int>(preview.ticks()));
        }
        time->setText(QString::number(static_cast<double>(preview.ticks()) / ticksPerSecond, 'f', 2) + u' ' +
                      Tr::tr("s"));
    });
    bar->hide();
    return bar;
}

} // namespace kekkai
