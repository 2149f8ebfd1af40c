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
/// As in Options::Buttons.
inline const Setting<int> screenButtons{"game/screenButtons"};
inline const Setting<QString> scoreUrl{"game/scoreUrl"};
inline const Setting<QByteArray> geometry{"editor/geometry"};
inline const Setting<QByteArray> docks{"editor/docks"};
inline const Setting<QStringList> recentFiles{"editor/recentFiles"};
/// What was open when the editor last closed.
inline const Setting<QStringList> openFiles{"editor/openFiles"};
inline const Setting<double> gridStep{"editor/gridStep", 8};

/// By an action's id, the keys that the designer has given it, parted by "; ".
QHash<QByteArray, QString> ownKeys();
void setOwnKeys(const QHash<QByteArray, QString>& keys);

inline Setting<bool> viewOption(const char* name, bool initial) {
    return {QStringLiteral("editor/") + name, initial};
}
/// The names of a level file's layers that are in some state.
inline Setting<QStringList> layers(const QString& fileKey, const char* state) {
    return {QStringLiteral("layers/%1-%2").arg(fileKey, state)};
}
/// The folder of keys that holds a player's progress in one game.
inline QString progressIn(const QString& identity) {
    return QStringLiteral("progress/") + identity.toUtf8().toHex() + u'/';
}
/// How many of a pack's levels a player of release 1.0.0 had reached, by the key of its ranking. It is only read.
inline Setting<int> unlocked(const QString& rankingKey) {
    return {QStringLiteral("unlocked/") + rankingKey, 1};
}

} // namespace settings

} // namespace kekkai
