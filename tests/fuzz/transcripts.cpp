#include "targets.h"

#include "engine/runs/details.h"
#include "engine/runs/filechange.h"
#include "engine/store/manifestreader.h"
#include "engine/store/manifestwriter.h"
#include "engine/transcripts/readruns.h"

namespace cairn::fuzz {
namespace {

/// As a pack has it, but without the disk, which is too slow for a fuzzer.
QByteArray manifestInMemory(const Run &run)
{
    JsonWriter json;
    writeDetails(json.beginObject().key("cairn"), run);
    writeManifestStart(json, run, {run.prompts.begin(), run.prompts.end()});
    for (const Step &step : run.steps)
        writeManifestStep(json, step);
    writeManifestEnd(json, run);
    return json.take();
}

Result<void> checkRun(const OpenRun &open)
{
    const Run &run = *open.run;
    CAIRN_TRY(expect(run.details.has_value(), "an imported run has details"));
    for (const ObjectId &id : run.objects() + run.details->source.chunks)
        CAIRN_TRY(open.content->read(id));
    for (const Place place : run.places())
        CAIRN_TRY(expect(run.has(place), "every listed place exists"));
    for (const Step &step : run.steps) {
        for (const FileEffect &effect : step.effects)
            CAIRN_TRY(diffOf(effect, *open.content));
    }
    CAIRN_TRY(expect(run.usage().value_or(TokenUsage()).total() >= 0, "tokens are not negative"));

    CAIRN_ASSIGN(Manifest manifest, readManifest(manifestInMemory(run)));
    CAIRN_ASSIGN(const Run stored, runOf(std::move(manifest)));
    return expect(stored.details && stored.steps.size() == run.steps.size()
                      && stored.objects() == run.objects(),
                  "a run's pack opens as that run");
}

} // namespace

Result<void> checkTranscript(const QByteArray &input)
{
    const Result<QList<OpenRun>> runs = readRunsOfBytes(input, {.all = true});
    if (!runs) {
        const Result<OpenRun> pasted = readTextAsRun(input);
        return pasted ? checkRun(*pasted) : Result<void>();
    }
    CAIRN_TRY(expect(!runs->isEmpty(), "a transcript that is read has a run"));
    for (const OpenRun &run : *runs)
        CAIRN_TRY(checkRun(run));
    return {};
}

} // namespace cairn::fuzz
