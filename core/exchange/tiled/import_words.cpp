#include "import_words.h"

#include <QRegularExpression>

namespace kekkai {

namespace {

/// "treesBlocking_2" gives "trees blocking 2".
QString wordsOf(const QString& name) {
    static const QRegularExpression joint(
        QStringLiteral(R"([\W_]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))"),
        QRegularExpression::UseUnicodePropertiesOption);
    return name.left(200)
        .normalized(QString::NormalizationForm_KC)
        .replace(joint, QStringLiteral(" "))
        .toLower()
        .trimmed();
}

/// English words match whole, in the plural too. Japanese ones match anywhere.
QRegularExpression anyOf(const char* english, const char* japanese) {
    return QRegularExpression(QStringLiteral(R"(\b(%1)(e?s)?(layer|map|tiles?)?\b|%2)").arg(english, japanese));
}

int startRankOf(QString words) {
    static const QRegularExpression player(
        QStringLiteral("^(info|main|the|start|spawn)?(player|hero|p(?=1)|プレイヤー|主人公)(1|one)?(start|spawn|開始|"
                       "スタート|初期)?(point|pos|position|location|entity|位置|地点)?1?s?$"));
    static const QRegularExpression spawn(
        QStringLiteral("^(default|initial|level|game|main)?(start|starting|spawn|開始|スタート|初期)(point|pos|"
                       "position|location|位置|地点)?1?s?$"));
    words.remove(u' ');
    return player.match(words).hasMatch()
               ? 3
               : (spawn.match(words).hasMatch() ? 2 : (words == u"entrance" || words == u"entry" ? 1 : 0));
}

} // namespace

Meaning meaningOf(const QString& name) {
    static const auto collision = anyOf("coll?ision|collider|collide|collidable|solid|blocking|blocked|blocker|"
                                        "impassable|unpassable|unwalkable|no[nt]? "
                                        "?walkable|no ?walk|hitbox|bound|boundary|boundarie|barrier",
                                        "当たり判定|衝突|コリジョン|通行不可");
    static const auto wall = anyOf("wall|obstacle|block", "壁|障害物");
    static const auto thing = anyOf(
        "side|edge|border|fence|tree|rock|cliff|ledge|building|house|hedge|pillar|platform|furniture|table|crate|water",
        "柵|崖|岩|建物");
    static const auto refusal =
        anyOf("(no|non|not|un) ?(coll\\w+|solid|block\\w*)|(?<!no |non |not )walkable|passable", "通行可");
    static const auto ornament = anyOf("deco\\w*|shadow|detail", "装飾|影");
    static const auto trigger =
        anyOf("camera|trigger|event|zone|sensor|region|spawn\\w*|warp|teleport\\w*|portal|transition|waypoint|marker",
              "イベント|トリガー|ワープ");
    static const auto marker =
        anyOf("door|exit|entrance|area|room|npc|character|enemy|enemie|monster|mob|entity|entitie|actor|item|"
              "pickup|coin|key|chest|potion|sign|light|torch|path|patrol|dialog\\w*|interact\\w*|goal|checkpoint",
              "扉|ドア|敵|アイテム|宝箱");
    static const auto overhead = anyOf("above|overhead|foreground|over ?player|canopy|tree ?top", "前景");
    static const auto floor = anyOf("ground|floor|background|grass|road", "床|地面|背景");
    static const auto foe = anyOf("enemy|enemie|monster|mob|npc|item|boss|zombie", "敵|アイテム");
    static const QRegularExpression playerSpawn(QStringLiteral("player.*(spawn|start)|(spawn|start).*player"));
    if (name.isEmpty())
        return {};
    const QString own = wordsOf(name.section(u'/', -1));
    // A floor is one in any group.
    const QString words = floor.match(own).hasMatch() ? own : wordsOf(name);
    const auto has = [&](const QRegularExpression& pattern) { return pattern.match(words).hasMatch(); };
    return {has(collision),
            has(wall),
            has(thing),
            has(refusal),
            has(refusal) || has(ornament),
            has(trigger),
            has(marker),
            has(overhead),
            has(foe),
            playerSpawn.match(own).hasMatch() ? 3 : startRankOf(own)};
}

std::optional<bool> solidityIn(const TiledProperties& properties) {
    static const QRegularExpression stops(
        QStringLiteral(
            "^(is|has|ge)?[_ "
            "-]?(collides?|collisions?|collidable|collider|solid|blocked|blocking|blocks?|wall|impassable|obstacle)$"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lets(QStringLiteral("^(is)?[_ -]?(walkable|passable|sensor|trigger)$"),
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression no(QStringLiteral("^\\s*(false|0|no|none|off)\\s*$"),
                                       QRegularExpression::CaseInsensitiveOption);
    for (const TiledProperty& property : properties) {
        if (stops.match(property.name).hasMatch())
            return !no.match(property.value).hasMatch();
        // What is not a sensor need not be solid.
        if (const auto match = lets.match(property.name); match.hasMatch())
            if (const bool denied = no.match(property.value).hasMatch();
                !denied || match.captured(2).endsWith(u"able", Qt::CaseInsensitive))
                return denied;
    }
    return std::nullopt;
}

bool isCollisionShape(const TiledObject& shape) {
    const bool hasExtent = shape.points.size() > 1 || (shape.size != Vec2{} && shape.shape < TiledObject::Shape::Point);
    return hasExtent && solidityIn(shape.properties).value_or(!meaningOf(shape.className + u' ' + shape.name).trigger);
}

Solidity solidityOf(const TiledTile& tile) {
    if (!tile.tileset)
        return Solidity::Unsaid;
    const TiledTileset::Tile& own = tile.tileset->tile(tile.id);
    std::optional<bool> solid = solidityIn(own.properties);
    if (solid != false && std::ranges::any_of(own.shapes, isCollisionShape))
        return Solidity::Shaped;
    if (!solid)
        solid = meaningOf(own.className).stops() ? true : solidityIn(tile.tileset->properties);
    return solid ? (*solid ? Solidity::Whole : Solidity::Open) : Solidity::Unsaid;
}

} // namespace kekkai
