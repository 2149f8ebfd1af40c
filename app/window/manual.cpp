#include "manual.h"

#include "retranslate.h"

#include <QDockWidget>
#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>

namespace kekkai {

namespace {

constexpr int pageMargin = 12;

class Manual : public QTextBrowser {
public:
    Manual() {
        setObjectName(QStringLiteral("manual"));
        document()->setDocumentMargin(pageMargin);
        connect(this, &QTextBrowser::sourceChanged, this, &Manual::spaceOut);
    }

private:
    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        spaceOut();
    }

    /// A document would shrink a picture by skipping pixels.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        return QImage::fromData(content.toByteArray())
            .scaledToWidth(qRound(parentWidget()->window()->width() * devicePixelRatioF() / 2),
                           Qt::SmoothTransformation);
    }

    /// Markdown comes in with tight paragraphs, and with pictures at their full size.
    void spaceOut() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 20 : (cursor.currentTable() ? 0 : 6));
            if (format != block.blockFormat())
                cursor.setBlockFormat(format);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextImageFormat picture = cursor.charFormat().toImageFormat();
                picture.isValid() && block.length() > 1) {
                picture.setWidth(width() - 4 * pageMargin);
                cursor.setCharFormat(picture);
            }
        }
    }
};

} // namespace

void showManual(QMainWindow& editor, const QString& page) {
    auto* manual = editor.findChild<QTextBrowser*>(QStringLiteral("manual"));
    if (!manual) {
        auto* dock = new QDockWidget(&editor);
        dock->setObjectName(QStringLiteral("Manual"));
        dock->setWidget(manual = new Manual);
        onLanguage(dock, [dock] { dock->setWindowTitle(Tr::tr("Manual")); });
        editor.addDockWidget(Qt::LeftDockWidgetArea, dock);
        editor.resizeDocks({dock}, {editor.width() * 2 / 7}, Qt::Horizontal);
    }
    const QString japanese = QStringLiteral(":/manual/%1.ja.md").arg(page);
    const bool isJapanese = shownLanguage() == Language::Japanese && QFile::exists(japanese);
    manual->setSource(
        QUrl(QStringLiteral("qrc") + (isJapanese ? japanese : QStringLiteral(":/manual/%1.md").arg(page))));
    manual->parentWidget()->show();
}

} // namespace kekkai
