#pragma once

#include "engine/base/result.h"

#include <QMap>

namespace cairn::memory {

/// How many tokens each model can hold: a built-in table, and the user's own file on top of it.
class ModelWindows
{
public:
    static constexpr qint64 assumed = 128'000; ///< For a model that is not listed.
    static constexpr qint64 smallest = 2'048;
    static constexpr qint64 largest = 1'000'000'000;

    /// Only the built-in table.
    ModelWindows();
    /// Reads the user's file. Fails with Invalid, naming the file and the fault.
    static Result<ModelWindows> load();
    static QString userFile();
    /// Writes one entry of the user's file; without `tokens`, removes it.
    static Result<void> set(const QString &model, std::optional<qint64> tokens);

    /// An entry also covers the names that go on from it ("gpt-4o" covers "gpt-4o-2024-08-06"), in
    /// any case and after any "vendor/". The user's entries come first, then the longest.
    std::optional<qint64> find(const QString &model) const;
    const QMap<QString, qint64> &all() const { return m_windows; }
    bool isSetByUser(const QString &model) const;

private:
    QMap<QString, qint64> m_windows;
    QMap<QString, qint64> m_users;
};

} // namespace cairn::memory
