#include "dialogs.h"

#include "file_error.h"

#include <QFileDialog>
#include <QPushButton>

namespace kekkai {

namespace {

void fill(QMessageBox& box, const QString& text, const QString& details) {
    box.setWindowTitle(QStringLiteral("Kekkai"));
    // The informative text would ignore the format, so the details go in the main text.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? text : text + QStringLiteral("\n\n") + details);
}

} // namespace

void tell(QWidget* parent, const QString& text, const QString& details, QMessageBox::Icon icon) {
    QMessageBox box(parent);
    box.setIcon(icon);
    fill(box, text, details);
    box.exec();
}

QMessageBox::ButtonRole ask(QWidget* parent, const QString& text, const QString& details,
                            const QList<Answer>& answers) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Question);
    fill(box, text, details);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.label, answer.role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
        if (answer.role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        tell(parent, failure, error.message());
    } catch (const std::bad_alloc&) {
        tell(parent, failure, Tr::tr("There is not enough memory."));
    }
    return false;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace kekkai
