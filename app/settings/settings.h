#pragma once

#include <QSettings>
#include <QStringList>

namespace kekkai {

/// One remembered value. These keys are stored on users' machines, so they must never change their meaning.
template <class Type>
struct Setting {
    QString key;
    Type initial = {};

    Type get() const { return QSettings().value(key, QVariant::fromValue(initial)).template value<Type>(); }
    void set(const Type& value) const { QSettings().setValue(key, QVariant::fromValue(value)); }
    void clear() const { QSettings().remove(key); }
};

namespace settings {

/// Brings what an earlier release stored up to date. Call it before any is read.
void migrate();

/// "en" or "ja". Empty follows the system.
inline const Setting<QString> language{"language"};
inline const Setting<int> volume{"sound/volume", 30};
inline const Setting<bool> muted{"sound/muted"};
inline const Setting<QString> playerName{"game/name"};
inline const Setting<QString> scoreUrl{"game/scoreUrl"};
inline const Setting<QByteArray> geometry{"editor/geometry"};
inline const Setting<QByteArray> docks{"editor/docks"};
inline const Setting<QStringList> recentFiles{"editor/recentFiles"};
/// What was open when the editor last closed.
inline const Setting<QStringList> openFiles{"editor/openFiles"};
inline const Setting<double> gridStep{"editor/gridStep", 8};

inline Setting<bool> viewOption(const char* name, bool initial) {
    return {QStringLiteral("editor/") + name, initial};
}
/// The names of a level file's layers that are in some state.
inline Setting<QStringList> layers(const QString& fileKey, const char* state) {
    return {QStringLiteral("layers/%1-%2").arg(fileKey, state)};
}
/// How many of a pack's levels the player has reached.
inline Setting<int> unlocked(const QString& packKey) {
    return {QStringLiteral("unlocked/") + packKey, 1};
}

} // namespace settings

} // namespace kekkai
