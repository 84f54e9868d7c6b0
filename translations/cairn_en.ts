<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>cairn::Tr</name>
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
        <source>%n more match(es); add a word, or use --limit to see them</source>
        <translation>
            <numerusform>%n more match; add a word, or use --limit to see it</numerusform>
            <numerusform>%n more matches; add a word, or use --limit to see them</numerusform>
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
</context>
</TS>
