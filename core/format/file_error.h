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

/// What to tell the user of any exception.
inline QString causeOf(const std::exception& error) {
    const bool memory = dynamic_cast<const std::bad_alloc*>(&error) || dynamic_cast<const std::length_error*>(&error);
    return memory ? Tr::tr("There is not enough memory.") : QString::fromUtf8(error.what());
}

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
    QStringList sources = {}; ///< The files that it was read from.
};

} // namespace kekkai
