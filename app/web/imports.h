#pragma once

#include "style.h"

#include <cstddef>

namespace kekkai::page {

// What the page's script does for the module. Each is documented there. Text is UTF-8, and lengths are device pixels.

#ifdef __wasm__
#define KEKKAI_IMPORT(name) [[clang::import_module("page"), clang::import_name(#name)]]
#else
#define KEKKAI_IMPORT(name)
#endif

enum class Overflow { Spills, Wraps, Elides };

// drawing.js
KEKKAI_IMPORT(setTransform) void setTransform(double xx, double xy, double yx, double yy, double x, double y);
KEKKAI_IMPORT(setOpacity) void setOpacity(double opacity);
KEKKAI_IMPORT(tracePolygons) void tracePolygons(const Vec2* points, size_t count, size_t each, bool closed);
KEKKAI_IMPORT(traceEllipse) void traceEllipse(double x, double y, double radiusX, double radiusY);
KEKKAI_IMPORT(fill) void fill(Color color);
KEKKAI_IMPORT(stroke) void stroke(Color color, double width);
KEKKAI_IMPORT(fillBox) void fillBox(double x, double y, double width, double height, Color color);
KEKKAI_IMPORT(beginSheet) int beginSheet(int width, int height);
KEKKAI_IMPORT(endSheet) void endSheet();
KEKKAI_IMPORT(drawSheet) void drawSheet(int sheet, double x, double y);
KEKKAI_IMPORT(fillWithSheet) void fillWithSheet(int sheet, bool crisp);
KEKKAI_IMPORT(dropSheets) void dropSheets();
// pictures.js
KEKKAI_IMPORT(drawPicture) void drawPicture(int file, double left, double top, double right, double bottom, bool crisp);
// text.js
KEKKAI_IMPORT(layText)
int layText(const char* text, size_t size, bool bold, bool italic, double width, Overflow overflow);
KEKKAI_IMPORT(laidWidth) double laidWidth();
KEKKAI_IMPORT(drawLaid) void drawLaid(Align align, double pitch, Color color);
// values.js
KEKKAI_IMPORT(beginValue) void beginValue(bool isArray);
KEKKAI_IMPORT(endValue) void endValue();
KEKKAI_IMPORT(putKey) void putKey(const char* text, size_t size);
KEKKAI_IMPORT(putText) void putText(const char* text, size_t size);
KEKKAI_IMPORT(putNumber) void putNumber(double number);
KEKKAI_IMPORT(putFlag) void putFlag(bool flag);
KEKKAI_IMPORT(putNull) void putNull();
KEKKAI_IMPORT(memberOf) int memberOf(int value, const char* key, size_t size);
KEKKAI_IMPORT(itemOf) int itemOf(int value, int index);
KEKKAI_IMPORT(countOf) int countOf(int value);
KEKKAI_IMPORT(numberOf) double numberOf(int value);
KEKKAI_IMPORT(textOf) size_t textOf(int value, char* out, size_t room);
// storage.js
KEKKAI_IMPORT(load) int load(const char* key, size_t size);
KEKKAI_IMPORT(save) void save(const char* key, size_t size);
KEKKAI_IMPORT(loadRuns) int loadRuns(const char* key, size_t size);
KEKKAI_IMPORT(saveRun) void saveRun(const char* key, size_t size);
KEKKAI_IMPORT(isStoring) bool isStoring();
KEKKAI_IMPORT(download) void download();
// sound.js
KEKKAI_IMPORT(isSounding) bool isSounding();
KEKKAI_IMPORT(decodeSound) void decodeSound(int file);
// main.js
KEKKAI_IMPORT(prefersJapanese) bool prefersJapanese();
KEKKAI_IMPORT(isFullScreen) bool isFullScreen();
KEKKAI_IMPORT(setFullScreen) void setFullScreen(bool wanted);

} // namespace kekkai::page
