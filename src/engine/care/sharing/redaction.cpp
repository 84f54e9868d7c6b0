#include "redaction.h"

#include "shipment.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/userfolders.h"
#include "engine/runs/details.h"
#include "engine/runs/pack.h"
#include "engine/runs/redactedfrom.h"
#include "engine/store/manifestreader.h"

#include <QDir>
#include <QRegularExpression>

#include <bitset>

namespace cairn {
namespace {

/// Replay knows this word, and does not hold a masked text against the run.
constexpr QByteArrayView redactionMark = "REDACTED";

/// Masks the values that the scan found, also where the scan would not know them: a password
/// outside its address, or a private key's lines in a diff.
class SecretMasker
{
public:
    void learn(const QByteArray &bytes, const secrets::Allowed &allowed, Guesses guesses)
    {
        const QByteArray text = scannableText(bytes);
        for (const secrets::Finding &finding : secrets::scan(text, allowed)) {
            if (finding.isAllowed || (finding.isGuess && guesses == Guesses::Keep))
                continue;
            m_learntMore = false;
            QByteArray value = text.sliced(finding.offset, finding.length);
            if (finding.kind == u"private-key") {
                learnLinesOf(value);
            } else {
                add(value);
                add(value.replace('&', "\\u0026"));
            }
            m_count += m_learntMore ? 1 : 0;
        }
    }

    int count() const { return m_count; }

    QByteArray masked(const QByteArray &text) const
    {
        QByteArray result;
        qsizetype copied = 0;
        for (qsizetype at = 0; at + keyLength <= text.size();) {
            const qsizetype length = longestValueAt(QByteArrayView(text).sliced(at));
            if (length == 0) {
                ++at;
                continue;
            }
            result.append(QByteArrayView(text).sliced(copied, at - copied)).append(redactionMark);
            copied = at += length;
        }
        return copied == 0 ? text : result.append(QByteArrayView(text).sliced(copied));
    }

    /// A title or subject may have been cut off in the middle of a secret.
    QString withoutCutSecret(const QString &line) const
    {
        if (!line.endsWith(u'…'))
            return line;
        const QByteArray text = line.chopped(1).toUtf8();
        for (qsizetype at = 0; at + keyLength <= text.size(); ++at) {
            const auto startsSo = [rest = text.sliced(at)](const QByteArray &value) {
                return value.startsWith(rest);
            };
            if (std::ranges::any_of(m_values.value(text.sliced(at, keyLength)), startsSo))
                return QString::fromUtf8(text.first(at).append(redactionMark)) + u'…';
        }
        return line;
    }

private:
    /// Values are looked up by their first bytes; the scan finds none that is shorter.
    static constexpr qsizetype keyLength = 6;

    /// Line by line, so that a file keeps its shape however it is quoted, numbered or indented.
    void learnLinesOf(const QByteArray &key)
    {
        static const QRegularExpression line(R"(\\.(*SKIP)(*F)|[A-Za-z0-9/][A-Za-z0-9+/=]{7,})");
        for (const QRegularExpressionMatch &match : line.globalMatch(QString::fromLatin1(key)))
            add(match.captured().toLatin1());
    }

    void add(const QByteArray &value)
    {
        m_firstBytes.set(uchar(value.front()));
        if (QByteArrayList &alike = m_values[value.left(keyLength)]; !alike.contains(value)) {
            alike += value;
            m_learntMore = true;
        }
    }

    qsizetype longestValueAt(QByteArrayView text) const
    {
        qsizetype longest = 0;
        if (!m_firstBytes.test(uchar(text.front())))
            return longest;
        for (const QByteArray &value :
             m_values.value(QByteArray::fromRawData(text.data(), keyLength))) {
            if (text.startsWith(value))
                longest = qMax(longest, value.size());
        }
        return longest;
    }

    int m_count = 0;
    bool m_learntMore = false;
    QHash<QByteArray, QByteArrayList> m_values;
    std::bitset<256> m_firstBytes;
};

void replaceObjects(Run &run, const QHash<ObjectId, ObjectId> &copies)
{
    const auto replace = [&copies](ObjectId &id) { id = copies.value(id, id); };
    replace(run.systemPrompt);
    for (Prompt &prompt : run.prompts)
        replace(prompt.content);
    for (QList<ManifestFile> *files : {&run.inputs, &run.outputs}) {
        for (ManifestFile &file : *files)
            replace(file.content);
    }
    for (Step &step : run.steps) {
        replace(step.output);
        replace(step.command);
        for (FileEffect &effect : step.effects) {
            for (ObjectId *id : {&effect.before, &effect.after, &effect.change})
                replace(*id);
        }
    }
}

/// The run of a pack with everything masked; the texts that changed are put in `content`.
Result<Run> maskedRun(const Store &store, const OpenRun &open, const SecretMasker &masker,
                      MemoryContent &content, const Progress &progress)
{
    QHash<ObjectId, ObjectId> copies;
    QHash<ObjectId, qint64> sizes;
    for (const ObjectId &id : open.run->objects()) {
        CAIRN_TRY(progress.check());
        CAIRN_ASSIGN(const QByteArray bytes, open.content->read(id));
        if (const QByteArray clean = masker.masked(bytes); clean != bytes)
            sizes.insert(*copies.insert(id, content.keep(clean)), clean.size());
    }
    // Masking the manifest's text reaches every field, whatever its name.
    CAIRN_ASSIGN(const QByteArray json, store.read(open.pack));
    CAIRN_ASSIGN(Manifest manifest, readManifest(masker.masked(json)));
    CAIRN_ASSIGN(Run run, runOf(std::move(manifest)));
    replaceObjects(run, copies);
    for (ManifestFile &input : run.inputs)
        input.size = sizes.value(input.content, input.size);
    for (Step &step : run.steps)
        step.subject = masker.withoutCutSecret(step.subject);
    if (run.details) {
        run.details->title = masker.withoutCutSecret(run.details->title);
        // The size stays, since it tells which of a run's packs is the newest.
        run.details->source.hash = {};
        run.details->source.chunks.clear();
    }
    run.environment.toolVersions = run.environment.toolVersions.value_or(QMap<QString, QString>());
    run.environment.toolVersions->insert(redactionTool, open.pack.ref());
    return run;
}

/// In the user's own folders: any pack can claim to be the clean copy of another.
QString redactionsFolder(const Store &store)
{
    return userfolders::projectData(store.projectRoot()) + "/redacted";
}

} // namespace

Result<Redacted> redact(const Store &store, const ObjectId &pack, Guesses guesses,
                        const Progress &progress)
{
    CAIRN_ASSIGN(const OpenRun open, openPack(store, pack));
    if (hasUnreadDetails(store, open))
        return Error{
            ErrorCode::Unsupported,
            Tr::tr("pack %1 holds details that this version cannot read").arg(pack.shortHex())};
    const secrets::Allowed allowed = secrets::Allowed::load(store.projectRoot());
    SecretMasker masker;
    // The source may show a value to be a secret where the pack alone does not.
    for (const ObjectId &id : open.run->objects() + keptSource(store, *open.run) + QList{pack}) {
        CAIRN_TRY(progress.check());
        CAIRN_ASSIGN(const QByteArray bytes, open.content->read(id));
        masker.learn(bytes, allowed, guesses);
    }
    if (masker.count() == 0)
        return Redacted{pack, pack};

    MemoryContent content(store);
    CAIRN_ASSIGN(const Run run, maskedRun(store, open, masker, content, progress));
    CAIRN_ASSIGN(const ObjectId copy, storeRun(store, run, content));
    CAIRN_TRY(makePrivateFolder(redactionsFolder(store)));
    CAIRN_TRY(writeFile(redactionsFolder(store) + '/' + pack.hex(), copy.hex().toLatin1()));
    return Redacted{pack, copy, masker.count()};
}

QList<ObjectId> preferRedacted(const Store &store, const QList<ObjectId> &packs)
{
    const QDir folder(redactionsFolder(store));
    QHash<QString, ObjectId> copies;
    for (const QString &origin : folder.entryList(QDir::Files)) {
        const auto copy =
            ObjectId::fromHex(readFile(folder.filePath(origin), limits::KiB).valueOr({}));
        if (copy && store.hasPack(*copy))
            copies.insert(origin, *copy);
    }
    QSet<ObjectId> preferred;
    for (ObjectId pack : packs) {
        // A copy may have been redacted further. The bound is for files that were edited by hand.
        for (qsizetype left = copies.size(); left > 0 && copies.contains(pack.hex()); --left)
            pack = copies.value(pack.hex());
        preferred += pack;
    }
    return preferred.values();
}

} // namespace cairn
