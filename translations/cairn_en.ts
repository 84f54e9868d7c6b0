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
