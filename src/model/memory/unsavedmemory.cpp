#include "unsavedmemory.h"

#include "model/common/preferences.h"

namespace cairn {

UnsavedMemory::UnsavedMemory(ProjectSession &session)
    : m_key("unsavedMemory/" + ObjectId::of(session.root().toUtf8()).hex())
{
    const QVariantMap stored = preferences::value(m_key).toMap();
    m_edits = stored["edits"].toMap();
    m_forms = stored["forms"].toMap();
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, &UnsavedMemory::store);
}

UnsavedMemory::~UnsavedMemory()
{
    if (m_pause.isActive())
        store();
}

std::optional<memory::FileChange> UnsavedMemory::edit(const QString &path) const
{
    if (!m_edits.contains(path))
        return {};
    const QVariantMap stored = m_edits[path].toMap();
    memory::FileChange found{.path = path, .after = stored["after"].toByteArray()};
    if (stored.contains("before"))
        found.before = stored["before"].toByteArray();
    return found;
}

void UnsavedMemory::keepEdit(const memory::FileChange &edit)
{
    if (edit.before.value_or(QByteArray()) == edit.after) {
        dropEdit(edit.path);
        return;
    }
    QVariantMap stored{{"after", edit.after.value_or(QByteArray())}};
    if (edit.before)
        stored.insert("before", *edit.before);
    const bool isNew = !m_edits.contains(edit.path);
    m_edits.insert(edit.path, stored);
    m_pause.start();
    if (isNew)
        emit editedPathsChanged();
}

void UnsavedMemory::dropEdit(const QString &path)
{
    if (m_edits.remove(path) == 0)
        return;
    m_pause.start();
    emit editedPathsChanged();
}

void UnsavedMemory::settle(const memory::Files &files)
{
    for (const QString &path : editedPaths()) {
        const std::optional<QByteArray> typed = edit(path)->after;
        if (files.contains(path) && (files[path] == typed || files[path] == m_saving.value(path))) {
            m_saving.remove(path);
            keepEdit({path, files[path], typed});
        }
    }
}

memory::Item UnsavedMemory::form(memory::Item::Kind kind) const
{
    const QVariantMap stored = m_forms.value(nameOf(kind)).toMap();
    return {.kind = kind,
            .id = stored["id"].toString(),
            .title = stored["title"].toString(),
            .text = stored["text"].toString(),
            .reason = stored["reason"].toString(),
            .type = stored["type"].toString(),
            .satisfies = stored["satisfies"].toStringList(),
            .by = stored["by"].toString()};
}

void UnsavedMemory::keepForm(const memory::Item &item)
{
    if (item == memory::Item{.kind = item.kind}) {
        m_forms.remove(nameOf(item.kind));
    } else {
        m_forms.insert(nameOf(item.kind), QVariantMap{{"id", item.id},
                                                      {"title", item.title},
                                                      {"text", item.text},
                                                      {"reason", item.reason},
                                                      {"type", item.type},
                                                      {"satisfies", item.satisfies},
                                                      {"by", item.by}});
    }
    m_pause.start();
}

void UnsavedMemory::store()
{
    const bool isEmpty = m_edits.isEmpty() && m_forms.isEmpty();
    preferences::setValue(m_key, isEmpty ? QVariant()
                                         : QVariantMap{{"edits", m_edits}, {"forms", m_forms}});
}

} // namespace cairn
