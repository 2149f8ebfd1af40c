#pragma once

#include <QMessageBox>

namespace kekkai {

// Message boxes that show users' text as text.

void tell(QWidget* parent, const QString& text, const QString& details = {},
          QMessageBox::Icon icon = QMessageBox::Warning);

struct Answer {
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Gives the role of the chosen answer. The first is the default, and Escape gives RejectRole.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& text, const QString& details, const QList<Answer>& answers);

/// Runs `work`. If it throws a FileError, shows `failure` and the cause, and gives false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

/// Asks where to write a file. Empty if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace kekkai
