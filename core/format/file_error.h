#pragma once

#include "text.h"

#include <QStringList>

#include <stdexcept>

namespace kekkai {

/// A file that cannot be used. The message is for the user, in the language shown.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

inline void refuseIf(const std::optional<QString>& fault) {
    if (fault)
        throw FileError(*fault);
}

/// Runs `work`, and puts the result of `place()` before the message of any FileError from it.
template <class Place, class Work>
auto within(Place place, Work work) {
    try {
        return work();
    } catch (const FileError& error) {
        throw FileError(place() + QStringLiteral(": ") + error.message());
    }
}

template <class Content>
struct Loaded {
    Content content;
    QStringList warnings;
};

} // namespace kekkai
