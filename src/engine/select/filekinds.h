#pragma once

#include <QString>

namespace cairn::select {

/// Why a file is not in the index.
enum class Omission : quint8 { None, Binary, Generated, Vendored, Private, TooLarge, Unreadable };

/// The stable name in JSON.
const char *nameOf(Omission omission);

/// By name, and spelt as ctx spells it: "python", "csharp". Empty if it is unknown.
QString languageOf(const QString &path);
/// False for prose, settings and data.
bool isProgramming(const QString &language);
bool isTestPath(const QString &path);

Omission omissionByPath(const QString &path);
Omission omissionByContent(QByteArrayView bytes, const QString &language);

} // namespace cairn::select
