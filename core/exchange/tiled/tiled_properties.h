#pragma once

#include "json.h"
#include "value.h"

#include <vector>

namespace kekkai {

struct TiledProperty {
    enum class Kind { String, Color, File, Float, Int, Object, Flag, Class, List };

    QString name;
    Kind kind = Kind::String;
    QString value;                           ///< As TMX writes it, or for a class or a list, as JSON.
    QString customType = {};                 ///< The project's name for its class or enum.
    std::vector<TiledProperty> members = {}; ///< Of a class or a list.

    bool isText() const { return kind <= Kind::File; }
    bool isNumber() const { return kind >= Kind::Float && kind <= Kind::Object; }
    bool hasMembers() const { return kind >= Kind::Class; }
    /// Takes them, and the value that they make.
    void setMembers(std::vector<TiledProperty> all);
};

const char* nameOf(TiledProperty::Kind kind);
/// Any unknown name is a string's.
TiledProperty::Kind propertyKindNamed(const QString& name);

using TiledProperties = std::vector<TiledProperty>;
/// Replaces any of the same name, as an object's property replaces its template's.
void setProperty(TiledProperties& properties, TiledProperty property);
const TiledProperty* findProperty(const TiledProperties& properties, QStringView name);

/// A string, a float or a flag. An object or an array becomes a string of JSON.
TiledProperty propertyOf(const QString& name, Json value);
/// Of that kind if the value fits it.
TiledProperty propertyOf(const QString& name, Json value, TiledProperty::Kind kind);
/// As the first, but an object becomes a class.
TiledProperty untypedPropertyOf(const QString& name, Json value);
QByteArray valueJson(const TiledProperty& property);

/// Sorted by name, as Tiled sorts them. A last member notes the types that the values alone do not tell.
UserData userDataOf(TiledProperties properties);
/// The reverse.
TiledProperties propertiesOf(const UserData& data);

} // namespace kekkai
