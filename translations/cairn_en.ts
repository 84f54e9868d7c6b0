<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>cairn::BlameView</name>
    <message numerus="yes">
        <source>%n damaged pack(s) could earn no credit.</source>
        <translation>
            <numerusform>%n damaged pack could earn no credit.</numerusform>
            <numerusform>%n damaged packs could earn no credit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::BrowsePane</name>
    <message numerus="yes">
        <source>The search stopped after %Ln line(s); there may be more.</source>
        <translation>
            <numerusform>The search stopped after %Ln line; there may be more.</numerusform>
            <numerusform>The search stopped after %Ln lines; there may be more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching line(s)</source>
        <translation>
            <numerusform>%Ln matching line</numerusform>
            <numerusform>%Ln matching lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ChainView</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::CommandsDialog</name>
    <message numerus="yes">
        <source>Run %n Command(s)</source>
        <translation>
            <numerusform>Run %n Command</numerusform>
            <numerusform>Run %n Commands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::CompareView</name>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::DraftHeader</name>
    <message numerus="yes">
        <source>← %n more</source>
        <translation>
            <numerusform>← %n more</numerusform>
            <numerusform>← %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ExtractPane</name>
    <message numerus="yes">
        <source>%n new item(s) marked in this run</source>
        <translation>
            <numerusform>%n new item marked in this run</numerusform>
            <numerusform>%n new items marked in this run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) could not be proven from the run, and start unticked.</source>
        <translation>
            <numerusform>%n item could not be proven from the run, and starts unticked.</numerusform>
            <numerusform>%n items could not be proven from the run, and start unticked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::FolderDialog</name>
    <message numerus="yes">
        <source>%n file(s) with a likely secret will stay out.</source>
        <translation>
            <numerusform>%n file with a likely secret will stay out.</numerusform>
            <numerusform>%n files with a likely secret will stay out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::FolderPane</name>
    <message numerus="yes">
        <source>%Ln file(s) published</source>
        <translation>
            <numerusform>%Ln file published</numerusform>
            <numerusform>%Ln files published</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln left out</numerusform>
            <numerusform>%Ln left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::FolderView</name>
    <message numerus="yes">
        <source>%n file(s) failing</source>
        <translation>
            <numerusform>%n file failing</numerusform>
            <numerusform>%n files failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) verified</source>
        <translation>
            <numerusform>%n file verified</numerusform>
            <numerusform>%n files verified</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) signed</source>
        <translation>
            <numerusform>%n file signed</numerusform>
            <numerusform>%n files signed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) signed by a key that you have not trusted. Open one to see whose.</source>
        <translation>
            <numerusform>%n file is signed by a key that you have not trusted. Open it to see whose.</numerusform>
            <numerusform>%n files are signed by keys that you have not trusted. Open one to see whose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be checked yet</source>
        <translation>
            <numerusform>%n file cannot be checked yet</numerusform>
            <numerusform>%n files cannot be checked yet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ImportBanners</name>
    <message numerus="yes">
        <source>%n transcript(s) of this project (%1) not imported yet.</source>
        <translation>
            <numerusform>%n transcript of this project (%1) is not imported yet.</numerusform>
            <numerusform>%n transcripts of this project (%1) are not imported yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n transcript(s).</source>
        <translation>
            <numerusform>Imported %n transcript.</numerusform>
            <numerusform>Imported %n transcripts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transcript(s) had not changed.</source>
        <translation>
            <numerusform>%n transcript had not changed.</numerusform>
            <numerusform>%n transcripts had not changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s):</source>
        <translation>
            <numerusform>Skipped %n file:</numerusform>
            <numerusform>Skipped %n files:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::InboxPane</name>
    <message numerus="yes">
        <source>%n anchor(s)</source>
        <translation>
            <numerusform>%n anchor</numerusform>
            <numerusform>%n anchors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ListPane</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sub-agent(s)</source>
        <translation>
            <numerusform>%n sub-agent</numerusform>
            <numerusform>%n sub-agents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::MemoryHistoryTab</name>
    <message numerus="yes">
        <source>Roll Back %n Change(s)</source>
        <translation>
            <numerusform>Roll Back %n Change</numerusform>
            <numerusform>Roll Back %n Changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolled back %n change(s).</source>
        <translation>
            <numerusform>Rolled back %n change.</numerusform>
            <numerusform>Rolled back %n changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::NewKeyDialog</name>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::OutgoingView</name>
    <message numerus="yes">
        <source>This text, about %1 tokens, goes to %2 in %n request(s).</source>
        <translation>
            <numerusform>This text, about %1 tokens, goes to %2 in %n request.</numerusform>
            <numerusform>This text, about %1 tokens, goes to %2 in %n requests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::PackListView</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::PackPreview</name>
    <message numerus="yes">
        <source>%n likely secret(s) will be masked.</source>
        <translation>
            <numerusform>%n likely secret will be masked.</numerusform>
            <numerusform>%n likely secrets will be masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) may be secret and will not be masked: check before you copy.</source>
        <translation>
            <numerusform>%n value may be secret and will not be masked: check it before you copy.</numerusform>
            <numerusform>%n values may be secret and will not be masked: check them before you copy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::PacksPage</name>
    <message numerus="yes">
        <source>%n run(s) selected</source>
        <translation>
            <numerusform>%n run selected</numerusform>
            <numerusform>%n runs selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ProvenancePage</name>
    <message numerus="yes">
        <source>Attested %n file(s).</source>
        <translation>
            <numerusform>Attested %n file.</numerusform>
            <numerusform>Attested %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more refused. The first: %1</source>
        <translation>
            <numerusform>%n was refused: %1</numerusform>
            <numerusform>%n were refused. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attested file(s) name a pack that is not here.</source>
        <translation>
            <numerusform>%n attested file names a pack that is not here.</numerusform>
            <numerusform>%n attested files name a pack that is not here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ReaderPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents can read %Ln file(s)</source>
        <translation>
            <numerusform>Agents can read %Ln file</numerusform>
            <numerusform>Agents can read %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ReplayPage</name>
    <message numerus="yes">
        <source>“cairn replay” lists %n more.</source>
        <translation>
            <numerusform>“cairn replay” lists %n more.</numerusform>
            <numerusform>“cairn replay” lists %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ReviewView</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with suspicious text</source>
        <translation>
            <numerusform>%n with suspicious text</numerusform>
            <numerusform>%n with suspicious text</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::RunHeader</name>
    <message numerus="yes">
        <source>%n record(s) of an unknown kind not shown (%1).</source>
        <translation>
            <numerusform>%n record of an unknown kind is not shown (%1).</numerusform>
            <numerusform>%n records of an unknown kind are not shown (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the transcript could not be read.</source>
        <translation>
            <numerusform>%n line of the transcript could not be read.</numerusform>
            <numerusform>%n lines of the transcript could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::RunHeading</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::RunPane</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::SavingsChart</name>
    <message numerus="yes">
        <source>%1% fewer tokens in %n chat pack(s)</source>
        <translation>
            <numerusform>%1% fewer tokens in %n chat pack</numerusform>
            <numerusform>%1% fewer tokens in %n chat packs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% more tokens in %n chat pack(s)</source>
        <translation>
            <numerusform>%1% more tokens in %n chat pack</numerusform>
            <numerusform>%1% more tokens in %n chat packs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::ShareDialog</name>
    <message numerus="yes">
        <source>The %n selected run(s)</source>
        <translation>
            <numerusform>The %n selected run</numerusform>
            <numerusform>The %n selected runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s), %1: every prompt, command, output and file text in them.</source>
        <translation>
            <numerusform>%n pack, %1: every prompt, command, output and file text in it.</numerusform>
            <numerusform>%n packs, %1: every prompt, command, output and file text in them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) hold likely secrets, and cannot leave. Redacting makes clean copies and moves your sidecars to them.</source>
        <translation>
            <numerusform>%n pack holds likely secrets, and cannot leave. Redacting makes a clean copy and moves your sidecars to it.</numerusform>
            <numerusform>%n packs hold likely secrets, and cannot leave. Redacting makes clean copies and moves your sidecars to them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attested %n file(s) anew. Commit the sidecars.</source>
        <translation>
            <numerusform>Attested %n file anew. Commit the sidecar.</numerusform>
            <numerusform>Attested %n files anew. Commit the sidecars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sidecar(s) still name the original. The first is that of %1: %2.</source>
        <translation>
            <numerusform>%n sidecar still names the original. It is that of %1: %2.</numerusform>
            <numerusform>%n sidecars still name the original. The first is that of %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pushed %n pack(s) to %1.</source>
        <translation>
            <numerusform>Pushed %n pack to %1.</numerusform>
            <numerusform>Pushed %n packs to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n pack(s) in %1.</source>
        <translation>
            <numerusform>Saved %n pack in %1.</numerusform>
            <numerusform>Saved %n packs in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::StoreDialog</name>
    <message numerus="yes">
        <source>%1 in %n pack(s), and %2 of caches</source>
        <translation>
            <numerusform>%1 in %n pack, and %2 of caches</numerusform>
            <numerusform>%1 in %n packs, and %2 of caches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forgot %n pack(s).</source>
        <translation>
            <numerusform>Forgot %n pack.</numerusform>
            <numerusform>Forgot %n packs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::SummaryTab</name>
    <message numerus="yes">
        <source>%n superseded</source>
        <translation>
            <numerusform>%n superseded</numerusform>
            <numerusform>%n superseded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cairn::Tr</name>
    <message numerus="yes">
        <source>%L1 of %Ln line(s) credited to runs; the rest are of unknown origin.</source>
        <translation>
            <numerusform>%L1 of %Ln line credited to runs; the rest are of unknown origin.</numerusform>
            <numerusform>%L1 of %Ln lines credited to runs; the rest are of unknown origin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged pack(s) left out</source>
        <translation>
            <numerusform>%n damaged pack left out</numerusform>
            <numerusform>%n damaged packs left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n line(s) could not be read</source>
        <translation>
            <numerusform>%1: %n line could not be read</numerusform>
            <numerusform>%1: %n lines could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of unknown kinds were kept but not read; &apos;show&apos; lists them</source>
        <translation>
            <numerusform>%n record of an unknown kind was kept but not read; &apos;show&apos; lists it</numerusform>
            <numerusform>%n records of unknown kinds were kept but not read; &apos;show&apos; lists them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n step(s)</source>
        <translation>
            <numerusform>%1: %n step</numerusform>
            <numerusform>%1: %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pack(s); use --skip or --limit to see them</source>
        <translation>
            <numerusform>%n more pack; use --skip or --limit to see it</numerusform>
            <numerusform>%n more packs; use --skip or --limit to see them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more match(es); use --pack or --limit to see them</source>
        <translation>
            <numerusform>%n more match; use --pack or --limit to see it</numerusform>
            <numerusform>%n more matches; use --pack or --limit to see them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undid %n change(s)</source>
        <translation>
            <numerusform>Undid %n change</numerusform>
            <numerusform>Undid %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the reply holds %n different block(s); choose with --block</source>
        <translation>
            <numerusform>the reply holds %n block; choose with --block</numerusform>
            <numerusform>the reply holds %n different blocks; choose with --block</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s) found in the project</source>
        <translation>
            <numerusform>%L1 of %Ln line found in the project</numerusform>
            <numerusform>%L1 of %Ln lines found in the project</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) to run in a sandbox with no network and no home folder:</source>
        <translation>
            <numerusform>%n command to run in a sandbox with no network and no home folder:</numerusform>
            <numerusform>%n commands to run in a sandbox with no network and no home folder:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more file(s)</source>
        <translation>
            <numerusform>and %n more file</numerusform>
            <numerusform>and %n more files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 with %n entry(ies)</source>
        <translation>
            <numerusform>Wrote %1 with %n entry</numerusform>
            <numerusform>Wrote %1 with %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n temporary file(s)</source>
        <translation>
            <numerusform>Deleted %n temporary file</numerusform>
            <numerusform>Deleted %n temporary files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n old transaction log(s)</source>
        <translation>
            <numerusform>Deleted %n old transaction log</numerusform>
            <numerusform>Deleted %n old transaction logs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be undone together with %n later change(s)</source>
        <translation>
            <numerusform>%1 can only be undone together with %n later change</numerusform>
            <numerusform>%1 can only be undone together with %n later changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s)</source>
        <translation>
            <numerusform>%n decision</numerusform>
            <numerusform>%n decisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n superseded</source>
        <translation>
            <numerusform>%n superseded</numerusform>
            <numerusform>%n superseded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n completed item(s)</source>
        <translation>
            <numerusform>%n completed item</numerusform>
            <numerusform>%n completed items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s)</source>
        <translation>
            <numerusform>%n fact</numerusform>
            <numerusform>%n facts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected hypothesis(es)</source>
        <translation>
            <numerusform>%n rejected hypothesis</numerusform>
            <numerusform>%n rejected hypotheses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n term</numerusform>
            <numerusform>%n terms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the pack is whole: %n object(s) checked by hash</source>
        <translation>
            <numerusform>the pack is whole: %n object checked by hash</numerusform>
            <numerusform>the pack is whole: %n objects checked by hash</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %L2 of %Ln step(s) re-executed</source>
        <extracomment>%1 is Exact, Degraded or Failed</extracomment>
        <translation>
            <numerusform>%1; %L2 of %Ln step re-executed</numerusform>
            <numerusform>%1; %L2 of %Ln steps re-executed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) of invalid text became U+FFFD</source>
        <translation>
            <numerusform>%n character of invalid text became U+FFFD</numerusform>
            <numerusform>%n characters of invalid text became U+FFFD</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large number(s) lost digits; write such numbers as strings</source>
        <translation>
            <numerusform>%n large number lost digits; write such numbers as strings</numerusform>
            <numerusform>%n large numbers lost digits; write such numbers as strings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tool call(s) repeat the history of an earlier run, whose tokens are counted there.</source>
        <translation>
            <numerusform>%n tool call repeats the history of an earlier run; its tokens are counted there.</numerusform>
            <numerusform>%n tool calls repeat the history of an earlier run; their tokens are counted there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) gave another result.</source>
        <translation>
            <numerusform>%Ln step gave another result.</numerusform>
            <numerusform>%Ln steps gave another result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The record of %Ln step(s) is damaged or cannot be true.</source>
        <translation>
            <numerusform>The record of %Ln step is damaged or cannot be true.</numerusform>
            <numerusform>The record of %Ln steps is damaged or cannot be true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) taken as recorded, unchecked.</source>
        <translation>
            <numerusform>%Ln step is taken as recorded, unchecked.</numerusform>
            <numerusform>%Ln steps are taken as recorded, unchecked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more; use the filter to find them.</source>
        <translation>
            <numerusform>%n more; use the filter to find it.</numerusform>
            <numerusform>%n more; use the filter to find them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll back %n change(s)?</source>
        <translation>
            <numerusform>Roll back %n change?</numerusform>
            <numerusform>Roll back %n changes?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret(s) will be masked.</source>
        <translation>
            <numerusform>%n secret will be masked.</numerusform>
            <numerusform>%n secrets will be masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n possible secret(s) will leave unmasked.</source>
        <translation>
            <numerusform>%n possible secret will leave unmasked.</numerusform>
            <numerusform>%n possible secrets will leave unmasked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Indexed %Ln file(s)</source>
        <translation>
            <numerusform>Indexed %Ln file</numerusform>
            <numerusform>Indexed %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation>
            <numerusform>%n operation</numerusform>
            <numerusform>%n operations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) to publish at %1</source>
        <translation>
            <numerusform>%n file to publish at %1</numerusform>
            <numerusform>%n files to publish at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) published, at revision %1</source>
        <translation>
            <numerusform>%n file published, at revision %1</numerusform>
            <numerusform>%n files published, at revision %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cut short or not valid JSON</source>
        <translation>
            <numerusform>%n record is cut short or not valid JSON</numerusform>
            <numerusform>%n records are cut short or not valid JSON</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Summary (%n run(s)):</source>
        <translation>
            <numerusform>Summary (%n run):</numerusform>
            <numerusform>Summary (%n runs):</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the records could not be read</source>
        <translation>
            <numerusform>%n line of the records could not be read</numerusform>
            <numerusform>%n lines of the records could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more change(s)</source>
        <translation>
            <numerusform>and %n more change</numerusform>
            <numerusform>and %n more changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more thing(s) not to retry</source>
        <translation>
            <numerusform>%n more thing not to retry</numerusform>
            <numerusform>%n more things not to retry</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fact(s)</source>
        <translation>
            <numerusform>%n new fact</numerusform>
            <numerusform>%n new facts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more completed item(s)</source>
        <translation>
            <numerusform>%n more completed item</numerusform>
            <numerusform>%n more completed items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--fetch would look for %n missing pack(s) on %1</source>
        <translation>
            <numerusform>--fetch would look for %n missing pack on %1</numerusform>
            <numerusform>--fetch would look for %n missing packs on %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetch %n missing pack(s) from %1?</source>
        <translation>
            <numerusform>Fetch %n missing pack from %1?</numerusform>
            <numerusform>Fetch %n missing packs from %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s), %1: every prompt, command, output and file text in them.</source>
        <translation>
            <numerusform>%n pack, %1: every prompt, command, output and file text in it.</numerusform>
            <numerusform>%n packs, %1: every prompt, command, output and file text in them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n pack(s).</source>
        <translation>
            <numerusform>Sent %n pack.</numerusform>
            <numerusform>Sent %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a copy of %2 with %n secret(s) masked.</source>
        <translation>
            <numerusform>%1 is a copy of %2 with %n secret masked.</numerusform>
            <numerusform>%1 is a copy of %2 with %n secrets masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attested %n file(s) anew. Commit the sidecars.</source>
        <translation>
            <numerusform>Attested %n file anew. Commit the sidecar.</numerusform>
            <numerusform>Attested %n files anew. Commit the sidecars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>git made no progress for %n minute(s)</source>
        <translation>
            <numerusform>git made no progress for %n minute</numerusform>
            <numerusform>git made no progress for %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Received %n pack(s).</source>
        <translation>
            <numerusform>Received %n pack.</numerusform>
            <numerusform>Received %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Completed or repaired %n pack(s).</source>
        <translation>
            <numerusform>Completed or repaired %n pack.</numerusform>
            <numerusform>Completed or repaired %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n forgotten pack(s).</source>
        <translation>
            <numerusform>Left out %n forgotten pack.</numerusform>
            <numerusform>Left out %n forgotten packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refused %n pack(s).</source>
        <translation>
            <numerusform>Refused %n pack.</numerusform>
            <numerusform>Refused %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>nothing was sent: %n pack(s) hold likely secrets</source>
        <translation>
            <numerusform>nothing was sent: %n pack holds likely secrets</numerusform>
            <numerusform>nothing was sent: %n packs hold likely secrets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 tokens for %2, in %n request(s).</source>
        <translation>
            <numerusform>About %1 tokens for %2, in %n request.</numerusform>
            <numerusform>About %1 tokens for %2, in %n requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing new: the memory already has the %n item(s) found.</source>
        <translation>
            <numerusform>Nothing new: the memory already has the %n item found.</numerusform>
            <numerusform>Nothing new: the memory already has the %n items found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sending the question and %n passage(s) to %1.</source>
        <translation>
            <numerusform>Sending the question and %n passage to %1.</numerusform>
            <numerusform>Sending the question and %n passages to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n citation(s) failed the check.</source>
        <translation>
            <numerusform>%n citation failed the check.</numerusform>
            <numerusform>%n citations failed the check.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forgot %n pack(s).</source>
        <translation>
            <numerusform>Forgot %n pack.</numerusform>
            <numerusform>Forgot %n packs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n superseded pack(s) must stay.</source>
        <translation>
            <numerusform>%n superseded pack must stay.</numerusform>
            <numerusform>%n superseded packs must stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other run(s) continued this history and may repeat its text.</source>
        <translation>
            <numerusform>%n other run continued this history and may repeat its text.</numerusform>
            <numerusform>%n other runs continued this history and may repeat its text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) will stay, since other runs hold the very same bytes.</source>
        <translation>
            <numerusform>%n text will stay, since other runs hold the very same bytes.</numerusform>
            <numerusform>%n texts will stay, since other runs hold the very same bytes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged pack(s) cannot be told apart from this run and will stay.</source>
        <translation>
            <numerusform>%n damaged pack cannot be told apart from this run and will stay.</numerusform>
            <numerusform>%n damaged packs cannot be told apart from this run and will stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n fault(s).</source>
        <translation>
            <numerusform>Repaired %n fault.</numerusform>
            <numerusform>Repaired %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The store has %n fault(s).</source>
        <translation>
            <numerusform>The store has %n fault.</numerusform>
            <numerusform>The store has %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) are damaged, so part of the record is missing.</source>
        <translation>
            <numerusform>%n pack is damaged, so part of the record is missing.</numerusform>
            <numerusform>%n packs are damaged, so part of the record is missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n file(s), the pack that the sidecar names is not in the store.</source>
        <translation>
            <numerusform>For %n file, the pack that the sidecar names is not in the store.</numerusform>
            <numerusform>For %n files, the pack that the sidecar names is not in the store.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n file(s), the version that the run edited is not in this clone&apos;s history.</source>
        <translation>
            <numerusform>For %n file, the version that the run edited is not in this clone&apos;s history.</numerusform>
            <numerusform>For %n files, the version that the run edited is not in this clone&apos;s history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These commits removed the sidecar of %n file(s).</source>
        <translation>
            <numerusform>These commits removed the sidecar of %n file.</numerusform>
            <numerusform>These commits removed the sidecar of %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Who vouches for %n file(s) is not known: the signature is valid, but its key is not trusted.</source>
        <translation>
            <numerusform>Who vouches for %n file is not known: the signature is valid, but its key is not trusted.</numerusform>
            <numerusform>Who vouches for %n files is not known: the signature is valid, but its key is not trusted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody vouches for %n attested file(s): anyone could have written an unsigned sidecar.</source>
        <translation>
            <numerusform>Nobody vouches for %n attested file: anyone could have written an unsigned sidecar.</numerusform>
            <numerusform>Nobody vouches for %n attested files: anyone could have written an unsigned sidecar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) hold agent-written lines but have no sidecar.</source>
        <translation>
            <numerusform>%n file holds agent-written lines but has no sidecar.</numerusform>
            <numerusform>%n files hold agent-written lines but have no sidecar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lines of %n file(s) were not counted: binary, too large or unreadable.</source>
        <translation>
            <numerusform>The lines of %n file were not counted: binary, too large or unreadable.</numerusform>
            <numerusform>The lines of %n files were not counted: binary, too large or unreadable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) on disk differ from the range&apos;s last commit. Verdicts are for the disk, and lines that have changed since count as unknown.</source>
        <translation>
            <numerusform>%n file on disk differs from the range&apos;s last commit. Verdicts are for the disk, and lines that have changed since count as unknown.</numerusform>
            <numerusform>%n files on disk differ from the range&apos;s last commit. Verdicts are for the disk, and lines that have changed since count as unknown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s) are edited forks, not records of what an agent did.</source>
        <translation>
            <numerusform>%n pack is an edited fork, not a record of what an agent did.</numerusform>
            <numerusform>%n packs are edited forks, not records of what an agent did.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The transcripts of %n run(s) have lines that could not be read.</source>
        <translation>
            <numerusform>The transcript of %n run has lines that could not be read.</numerusform>
            <numerusform>The transcripts of %n runs have lines that could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation>
            <numerusform>%n more line is not shown.</numerusform>
            <numerusform>%n more lines are not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n other(s)</source>
        <translation>
            <numerusform>and %n other</numerusform>
            <numerusform>and %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with no credited line</source>
        <translation>
            <numerusform>%n file with no credited line</numerusform>
            <numerusform>%n files with no credited line</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>run(s) behind them</source>
        <translation>
            <numerusform>run behind them</numerusform>
            <numerusform>runs behind them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) failed</source>
        <translation>
            <numerusform>%n call failed</numerusform>
            <numerusform>%n calls failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tool call(s)</source>
        <translation>
            <numerusform>%n tool call</numerusform>
            <numerusform>%n tool calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n credited line(s)</source>
        <translation>
            <numerusform>%n credited line</numerusform>
            <numerusform>%n credited lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) lost their sidecars.</source>
        <translation>
            <numerusform>%n file lost its sidecar.</numerusform>
            <numerusform>%n files lost their sidecars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n attested file(s) verify.</source>
        <translation>
            <numerusform>The attested file verifies.</numerusform>
            <numerusform>All %n attested files verify.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attested file(s) of %L1 did not verify.</source>
        <translation>
            <numerusform>%n attested file of %L1 does not verify.</numerusform>
            <numerusform>%n attested files of %L1 do not verify.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n secret(s) were masked in the report.</source>
        <translation>
            <numerusform>%n secret was masked in the report.</numerusform>
            <numerusform>%n secrets were masked in the report.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in the report may be secrets and were not masked; read it before you share it.</source>
        <translation>
            <numerusform>%n value in the report may be a secret and was not masked; read it before you share it.</numerusform>
            <numerusform>%n values in the report may be secrets and were not masked; read it before you share it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) hold this run&apos;s lines, but their sidecars do not name this pack, so this report gives no verdict on them.</source>
        <translation>
            <numerusform>%n file holds this run&apos;s lines, but its sidecar does not name this pack, so this report gives no verdict on it.</numerusform>
            <numerusform>%n files hold this run&apos;s lines, but their sidecars do not name this pack, so this report gives no verdict on them.</numerusform>
        </translation>
    </message>
</context>
</TS>
