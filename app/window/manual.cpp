#include "manual.h"

#include "dialogs.h"
#include "text.h"

#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>

namespace kekkai {

namespace {

constexpr int pictureWidth = 560;

class Manual : public QTextBrowser {
public:
    explicit Manual(QWidget& editor) : QTextBrowser(&editor) {
        setWindowFlag(Qt::Window);
        setAttribute(Qt::WA_DeleteOnClose);
        setObjectName(QStringLiteral("manual"));
        document()->setDocumentMargin(18);
        resizeWithinScreen(*this, {pictureWidth + 70, 760});
        connect(this, &QTextBrowser::sourceChanged, this, [this] {
            setWindowTitle(document()->firstBlock().text());
            spaceOut();
        });
    }

private:
    void spaceOut() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 20 : (cursor.currentTable() ? 0 : 6));
            cursor.setBlockFormat(format);
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        QImage picture = QImage::fromData(content.toByteArray())
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

} // namespace

void showManual(QWidget& editor, const QString& page) {
    auto* manual = editor.findChild<QTextBrowser*>(QStringLiteral("manual"));
    manual = manual ? manual : new Manual(editor);
    const QString japanese = QStringLiteral(":/manual/%1.ja.md").arg(page);
    const bool isJapanese = shownLanguage() == Language::Japanese && QFile::exists(japanese);
    manual->setSource(
        QUrl(QStringLiteral("qrc") + (isJapanese ? japanese : QStringLiteral(":/manual/%1.md").arg(page))));
    manual->show();
    manual->raise();
}

} // namespace kekkai
