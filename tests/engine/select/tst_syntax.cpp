#include "sampleproject.h"

#include "support/fakekeys.h"

#include "engine/select/blocks.h"
#include "engine/select/digest.h"

using namespace cairn;
using namespace cairn::select;
using namespace cairn::testing;

class TestSyntax : public QObject
{
    Q_OBJECT

    static QStringList textsOf(const QList<Mention> &mentions)
    {
        QStringList texts;
        for (const Mention &mention : mentions)
            texts += QString::fromUtf8(mention.text);
        return texts;
    }

    static QList<Term> termsOf(QByteArrayView text)
    {
        QList<Term> terms;
        for (const Word &word : wordsOf(text))
            terms += word.term;
        return terms;
    }

private slots:
    void readsEachLanguage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("imported");
        QTest::newRow("a.c") << "#include \"pier.h\"\nstruct boat {\n int n;\n};\n/* Sails. */\n"
                                "static char *\nsail(struct boat *b)\n{\n return moor(b);\n}\n"
                             << "type boat 2-4, function sail 5-10" << "pier.h";
        QTest::newRow("a.cpp")
            << "#include <pier.h>\nnamespace sea {\nclass Boat {\n int n() { return 1; }\n};\n"
               "template <typename T>\nconst T &Boat::sail() {\n return dock->moor();\n}\n}\n"
            << "type Boat 3-5, method Boat.n 4-4, method Boat.sail 6-9" << "pier.h";
        QTest::newRow("a.cs")
            << "using Sea.Pier;\nnamespace Sea {\nclass Boat {\n /// Sails.\n [Fast]\n"
               " void Sail() { dock.moor(); }\n}\n}\n"
            << "class Boat 3-7, method Boat.Sail 4-6" << "Sea.Pier";
        QTest::newRow("a.go")
            << "package sea\nimport (\n\"sea/pier\"\n)\ntype Boat struct{}\n// Sail sails.\n"
               "func (b *Boat) Sail() {\n var n = pier.moor()\n}\nconst Knots = 3\n"
            << "type Boat 5-5, method Boat.Sail 6-9, variable Knots 10-10" << "sea/pier";
        QTest::newRow("a.java") << "import sea.Pier;\ninterface Hull {}\nclass Boat {\n @Override\n"
                                   " void sail() {\n int n = dock.moor();\n }\n}\n"
                                << "interface Hull 2-2, class Boat 3-8, method Boat.sail 4-7"
                                << "sea.Pier";
        QTest::newRow("a.js")
            << "const pier = require('./pier');\nconst sail = () => {\n function inner() {}\n};\n"
               "boat.stop = function () { moor(); };\nclass Boat { turn() {} }\n"
            << "function sail 2-4, function stop 5-5, class Boat 6-6, method Boat.turn 6-6"
            << "./pier";
        QTest::newRow("a.py")
            << "from sea.pier import x\nKNOTS = 3\nclass Boat:\n    @fast\n    def sail(self):\n"
               "        n = self.dock.moor()\n"
            << "variable KNOTS 2-2, class Boat 3-6, method Boat.sail 4-6" << "sea.pier";
        QTest::newRow("a.rb")
            << "require 'sea/pier'\nmodule Sea\n class Boat\n  def sail\n   dock.moor(1)\n  end\n end\nend\n"
            << "module Sea 2-8, class Sea.Boat 3-7, method Boat.sail 4-6" << "sea/pier";
        QTest::newRow("a.rs")
            << "use crate::pier;\n/// A boat.\n#[derive(Debug)]\nstruct Boat;\nimpl<T> Hull for Boat<T> {\n"
               " fn sail(&self) { pier::moor(); }\n}\n"
            << "type Boat 2-4, class Boat 5-7, method Boat.sail 6-6" << "crate::pier";
        QTest::newRow("a.ts")
            << "import { x } from './pier';\nexport interface Hull {}\ntype Knots = number;\n"
               "export function sail<T>(n: T): void {\n moor<T>(n);\n}\n"
            << "interface Hull 2-2, type Knots 3-3, function sail 4-6" << "./pier";
        QTest::newRow("a.tsx")
            << "import x from './pier';\nexport const Boat = () => <b onClick={() => moor()} />;\n"
            << "function Boat 2-2" << "./pier";
    }

    void readsEachLanguage()
    {
        QFETCH(QString, code);
        QFETCH(QString, symbols);
        QFETCH(QString, imported);
        const QByteArray fromWindows = "\xEF\xBB\xBF" + code.toUtf8().replace("\n", "\r\n");
        for (const QByteArray &saved : {code.toUtf8(), fromWindows}) {
            const SourceText text(saved);
            const Syntax syntax = parseSyntax(text, grammarOf(QTest::currentDataTag()));
            QStringList found;
            for (const Symbol &symbol : syntax.symbols)
                found += QString("%1 %2 %3-%4")
                             .arg(nameOf(symbol.kind), symbol.fullName())
                             .arg(symbol.first + 1)
                             .arg(symbol.end);
            QCOMPARE(found.join(", "), symbols);
            QVERIFY(textsOf(syntax.references).contains("moor"));
            QCOMPARE(syntax.imports.size(), 1);
            QVERIFY2(textsOf(syntax.imports).first().contains(imported),
                     qPrintable(textsOf(syntax.imports).first()));
        }
    }

    void seesNoSymbolPastTwoHundredLevels()
    {
        const auto symbolsAt = [](int level) {
            const SourceText text(QByteArray(level - 1, '{') + "function deep() {}"
                                  + QByteArray(level - 1, '}') + '\n');
            return parseSyntax(text, "javascript").symbols.size();
        };
        QCOMPARE(symbolsAt(200), 1);
        QCOMPARE(symbolsAt(201), 0);
    }

    void givesUpWhenItsTimeHasPassed()
    {
        // No machine parses this in a millisecond.
        const SourceText text(QByteArray("def tide(): pass\n").repeated(20'000));
        QCOMPARE(parseSyntax(text, "python", std::chrono::hours(1)).symbols.size(), 20'000);
        QCOMPARE(parseSyntax(text, "python", std::chrono::milliseconds(1)).symbols.size(), 0);
    }

    void survivesBrokenAndDeepCode()
    {
        const SourceText broken("def good():\n    pass\n\ndef bad(((:\n");
        QCOMPARE(parseSyntax(broken, "python").symbols.value(0).name, "good");
        const SourceText deep("let x = " + QByteArray(20'000, '[') + QByteArray(20'000, ']')
                              + ";\nfunction after() {}\n");
        QCOMPARE(parseSyntax(deep, "javascript").symbols.last().name, "after");
    }

    void spellingsOfANameShareTheirTerms()
    {
        const QList<Term> terms = termsOf("parse http header");
        for (const char *spelling : {"parseHTTPHeader", "PARSE_HTTP_HEADER", "Parsing HTTP-headers",
                                     "parsed.httpHeader()"})
            QCOMPARE(termsOf(spelling), terms);
        QCOMPARE(termsOf("URLs retries validation stopped"), termsOf("url retry validate stop"));
        QVERIFY(termsOf("class") != termsOf("clash"));
    }

    void cutsBetweenSymbols()
    {
        const SourceText text(pythonFunction("a", "pass", 14) + pythonFunction("b", "pass", 3)
                              + pythonFunction("c", "pass", 20) + pythonFunction("d"));
        QCOMPARE(cutIntoBlocks(text, parseSyntax(text, "python").symbols), QList({0, 15, 40, 53}));
    }

    void neverCutsThroughAPrivateKey()
    {
        QByteArray text = QByteArray("note\n").repeated(5) + "-----BEGIN " + "PRIVATE KEY-----\n";
        for (quint32 line = 0; line < 60; ++line)
            text += fakeKey({}, 64, line) + '\n';
        text += "-----END PRIVATE KEY-----\n" + QByteArray("note\n").repeated(60);
        QCOMPARE(cutIntoBlocks(SourceText(text), {}).value(1), 67);
        const QByteArray mention = "header = '-----BEGIN "
                                   "PRIVATE KEY-----'\n"
                                   + fillerFunctions(10);
        QVERIFY(cutIntoBlocks(SourceText(mention), {}).size() > 5);
    }

    void digestsOfMangledCodeHoldTogether()
    {
        const QByteArrayList pieces = {
            "class A {", "}",      "\n",       "\n", "\n\n", "def f(", "):",   "  ",
            "fn g() {",  "// c",   "/*",       "*/", "\"",   "end",    "\xff", "\r\n",
            "import a",  "func (", "void h()", "@d", "#[a]", "= () =>"};
        const QStringList paths = {"a.c",  "a.cpp", "a.cs", "a.go", "a.java", "a.js",
                                   "a.py", "a.rb",  "a.rs", "a.ts", "a.txt"};
        QRandomGenerator random(5);
        for (int turn = 0; turn < 110; ++turn) {
            QByteArray bytes;
            for (int count = random.bounded(400); count > 0; --count)
                bytes += pieces[random.bounded(pieces.size())];
            const Digest digest = Digest::of(bytes, paths[turn % paths.size()]);
            for (const Block &block : digest.blocks)
                QVERIFY(block.end - block.first >= shortestBlock || digest.blocks.size() == 1);
            QCOMPARE(digest.blocks.value(digest.blocks.size() - 1).end,
                     SourceText(bytes).lineCount());
            const QByteArray stored = digest.toBytes();
            QCOMPARE(Digest::fromBytes(stored).value_or(Digest()).toBytes(), stored);
            QVERIFY(!Digest::fromBytes(stored.chopped(1)));
        }
    }
};

CAIRN_TEST(TestSyntax);
#include "tst_syntax.moc"
