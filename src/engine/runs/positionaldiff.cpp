#include "positionaldiff.h"

#include "engine/base/jsonwriter.h"

namespace cairn {
namespace {

QByteArray jsonString(const QString &text)
{
    return JsonWriter().value(text).take();
}

QByteArray jsonOf(const ObjectId &id)
{
    return jsonString(id.shortHex());
}

/// As Go's %q quotes it.
QString goQuoted(const QString &name)
{
    static constexpr QStringView special = u"\"\\\a\b\f\n\r\t\v";
    static constexpr QStringView letters = u"\"\\abfnrtv";
    QString quoted = "\"";
    for (const uint code : name.toUcs4()) {
        const qsizetype at = code < 0x80 ? special.indexOf(QChar(code)) : -1;
        if (at >= 0)
            quoted += QString('\\') + letters[at];
        else if (code == ' ' || QChar::isLetterOrNumber(code) || QChar::isMark(code)
                 || QChar::isPunct(code) || QChar::isSymbol(code))
            quoted += QStringView(QChar::fromUcs4(code));
        else
            quoted += QString::asprintf(code < 0x80      ? "\\x%02x"
                                        : code < 0x10000 ? "\\u%04x"
                                                         : "\\U%08x",
                                        code);
    }
    return quoted + '"';
}

QByteArray withUnsignedZeros(const QByteArray &json)
{
    QByteArray plain;
    bool inString = false;
    for (qsizetype i = 0; i < json.size(); ++i) {
        const QByteArrayView rest = QByteArrayView(json).sliced(i);
        if (inString && json[i] == '\\')
            plain += json[i++];
        else if (json[i] == '"')
            inString = !inString;
        else if (!inString && rest.startsWith("-0") && !rest.startsWith("-0."))
            continue;
        plain += json[i];
    }
    return plain;
}

void diffPrompts(const Run &a, const Run &b, QList<PositionalDrift> &drift)
{
    constexpr DriftKind kind = DriftKind::Prompt;
    if (a.systemPrompt != b.systemPrompt)
        drift += {kind, "System prompts differ", 0, jsonOf(a.systemPrompt), jsonOf(b.systemPrompt)};
    for (qsizetype i = 0; i < qMin(a.prompts.size(), b.prompts.size()); ++i) {
        const Prompt &inA = a.prompts[i];
        const Prompt &inB = b.prompts[i];
        if (inA.content != inB.content) {
            drift +=
                {kind,
                 QString("Prompt %1 content differs (role: %2)").arg(QString::number(i), inA.role),
                 i, jsonOf(inA.content), jsonOf(inB.content)};
        }
        if (inA.role != inB.role)
            drift += {kind, QString("Prompt %1 role changed").arg(i), 0, jsonString(inA.role),
                      jsonString(inB.role)};
    }
    if (const qsizetype extra = a.prompts.size() - b.prompts.size())
        drift +=
            {kind,
             QString("Pack %1 has %2 extra prompt(s)").arg(extra > 0 ? 'A' : 'B').arg(qAbs(extra))};
}

void diffSteps(const QList<Step> &a, const QList<Step> &b, QList<PositionalDrift> &drift)
{
    const auto orNull = [](const QByteArray &json) { return json.isEmpty() ? "null" : json; };
    for (qsizetype i = 0; i < qMax(a.size(), b.size()); ++i) {
        const auto about = [i](const QString &what) { return QString("Step %1: ").arg(i) + what; };
        if (i >= b.size()) {
            drift += {DriftKind::Tool,
                      about(a[i].tool + " removed in pack B"),
                      i,
                      jsonString(a[i].tool),
                      {}};
        } else if (i >= a.size()) {
            drift += {DriftKind::Tool,
                      about(b[i].tool + " added in pack B"),
                      i,
                      {},
                      jsonString(b[i].tool)};
        } else if (a[i].tool != b[i].tool) {
            drift += {DriftKind::Tool, about("different tool"), i, jsonString(a[i].tool),
                      jsonString(b[i].tool)};
        } else {
            if (!isSameJson(a[i].parameters, b[i].parameters)) {
                drift +=
                    {DriftKind::Parameter, about(a[i].tool + " called with different parameters"),
                     i, orNull(a[i].parameters), orNull(b[i].parameters)};
            }
            if (a[i].output != b[i].output) {
                drift += {DriftKind::Reasoning, about(a[i].tool + " produced different output"), i,
                          jsonOf(a[i].output), jsonOf(b[i].output)};
            }
        }
    }
}

void diffOutputs(const Run &a, const Run &b, QList<PositionalDrift> &drift)
{
    const auto byName = [](const Run &run) {
        QMap<QString, ObjectId> contents;
        for (const ManifestFile &output : run.outputs)
            contents.insert(output.name, output.content);
        return contents;
    };
    const auto add = [&drift](const QString &name, const char *what, const QByteArray &inA,
                              const QByteArray &inB) {
        drift += {DriftKind::Output, "Output " + goQuoted(name) + what, 0, inA, inB};
    };
    const QMap<QString, ObjectId> inA = byName(a);
    const QMap<QString, ObjectId> inB = byName(b);
    for (const auto &[name, content] : inA.asKeyValueRange()) {
        if (!inB.contains(name))
            add(name, " removed in pack B", jsonOf(content), {});
        else if (inB[name] != content)
            add(name, " content differs", jsonOf(content), jsonOf(inB[name]));
    }
    for (const auto &[name, content] : inB.asKeyValueRange()) {
        if (!inA.contains(name))
            add(name, " added in pack B", {}, jsonOf(content));
    }
}

} // namespace

QList<PositionalDrift> positionalDiff(const Run &a, const Run &b)
{
    QList<PositionalDrift> drift;
    diffPrompts(a, b, drift);
    diffSteps(a.steps, b.steps, drift);
    diffOutputs(a, b, drift);
    return drift;
}

bool isSameJson(const QByteArray &a, const QByteArray &b)
{
    return a == b || withUnsignedZeros(a) == withUnsignedZeros(b);
}

} // namespace cairn
