#pragma once

#include "tool.h"

namespace kekkai {

/// A click asks for a picture's file, and puts it there.
class PictureTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& /*pointer*/) override { m_pressed = true; }
    void move(const Pointer& /*pointer*/) override {}
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return m_pressed; }
    void cancel() override { m_pressed = false; }

    void paint(Renderer& /*renderer*/) const override {}
    QString hint() const override {
        return Tr::tr("Click: choose a picture to put there · Or drop or paste one on the canvas");
    }

private:
    bool m_pressed = false;
};

} // namespace kekkai
