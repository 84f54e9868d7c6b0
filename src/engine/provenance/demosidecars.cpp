#include "demosidecars.h"

#include "attester.h"
#include "sidecar.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/transcripts/demo.h"

#include <QFileInfo>

namespace cairn {
namespace {

Result<void> addDemoSidecars(const QString &project)
{
    const QString plain = project + "/test_split.py";
    const QString vouched = project + "/tally/split.py";
    const QString changed = project + "/web/split.test.js";
    if (std::ranges::any_of(QStringList{plain, vouched, changed}, [](const QString &file) {
            return QFileInfo::exists(sidecarPathOf(file));
        }))
        return {};

    CAIRN_ASSIGN(const Store store, Store::open(project));
    CAIRN_ASSIGN(const PrivateKey key, PrivateKey::generate());
    Attester attester(store);
    CAIRN_TRY(attester.attest(plain, {}));
    CAIRN_TRY(
        attester.attest(vouched, {.confidence = "high",
                                  .notes = "Reviewed: the shares always add up to the expense.",
                                  .signer = Identity{"Cairn demo", key}}));
    CAIRN_TRY(attester.attest(changed, {}));
    CAIRN_ASSIGN(const QByteArray text, readFile(changed, limits::attestedFileBytes));
    return writeFile(changed, text + "// Still to test: an expense that nobody shares.\n");
}

} // namespace

Result<QString> prepareAttestedDemo()
{
    CAIRN_ASSIGN(const QString project, prepareDemo());
    // A file that the user has changed cannot be attested, and the demo must open all the same.
    if (const Result<void> added = addDemoSidecars(project);
        !added && added.error().code == ErrorCode::Io)
        return added.error();
    return project;
}

} // namespace cairn
