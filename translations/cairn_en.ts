<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>cairn::Tr</name>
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
