#include "formatsamples.h"

#include "samples.h"

#include <QJsonDocument>

namespace cairn::samples {
namespace {

QByteArray linesOfJson(std::initializer_list<QByteArray> records)
{
    QByteArray text;
    for (const QByteArray &record : records)
        text += jsonLine(json(record));
    return text;
}

QByteArray indentedJson(const QByteArray &record)
{
    return QJsonDocument(json(record)).toJson();
}

} // namespace

QByteArray geminiSession()
{
    const QByteArray hash = ObjectId::of("/home/dev/app").hex().toLatin1();
    const QByteArray reply = R"({`id`:`m2`,`type`:`gemini`,`content`:`On it`,`model`:`gem`,
        `thoughts`:[{`subject`:`Plan`,`description`:`Read first`}],
        `tokens`:{`input`:100,`cached`:60,`output`:5,`thoughts`:2})";
    return linesOfJson(
        {"{`sessionId`:`g1`,`startTime`:`2026-01-02T03:04:05Z`,`projectHash`:`" + hash + "`}",
         "{`id`:`m1`,`type`:`user`,`content`:[{`text`:`Rename it`}]}", reply + '}',
         reply + R"(,`toolCalls`:[
            {`id`:`c1`,`name`:`read_file`,`args`:{`file_path`:`a.txt`},`status`:`success`,
             `result`:[{`functionResponse`:{`response`:{`output`:`pear\n`}}}]},
            {`id`:`c2`,`name`:`replace`,`status`:`success`,
             `args`:{`file_path`:`a.txt`,`old_string`:`pear`,`new_string`:`plum`},
             `resultDisplay`:{`filePath`:`/home/dev/app/a.txt`,`originalContent`:`pear\n`,
                              `newContent`:`plum\n`}},
            {`id`:`c3`,`name`:`write_file`,`args`:{`file_path`:`b.txt`,`content`:`x`},
             `status`:`cancelled`}]})",
         "{`id`:`m3`,`type`:`user`,`content`:[{`functionResponse`:{}}]}",
         "{`id`:`m4`,`type`:`user`,`content`:`Undo it`}", "{`$rewindTo`:`m4`}",
         "{`id`:`m5`,`type`:`user`,`content`:`Keep it`}"});
}

QByteArray cursorSession()
{
    return linesOfJson(
        {R"({`role`:`user`,`message`:{`content`:[{`type`:`text`,`text`:
            `<timestamp>Friday, Jan 2, 2026, 3:04 PM (UTC-3)</timestamp>\n<user_query>\nSow\n</user_query>`}]}})",
         R"({`role`:`assistant`,`message`:{`content`:[{`type`:`text`,`text`:`Sowing\n\n[REDACTED]`},
            {`type`:`tool_use`,`name`:`Write`,`input`:{`path`:`/app/a.txt`,`contents`:`seed\n`}}]}})",
         R"({`role`:`assistant`,`message`:{`content`:[{`type`:`text`,`text`:`[REDACTED]`},
            {`type`:`tool_use`,`name`:`StrReplace`,
             `input`:{`path`:`/app/a.txt`,`old_string`:`seed`,`new_string`:`tree`}}]}})",
         "{`type`:`turn_ended`}"});
}

QByteArray aiderHistory()
{
    // A tilde stands for the two spaces with which Aider ends its own lines.
    return QByteArray(R"(
# aider chat started at 2026-01-02 15:04:05

> Model: small with diff edit format~

#### Plant a tree~
#### and name it~

#### A heading in the reply
> and a quotation

a.txt
```
<<<<<<< SEARCH
=======
pear
>>>>>>> REPLACE
```

b.txt
```
<<<<<<< SEARCH
=======
declined
>>>>>>> REPLACE
```

> Tokens: 2.5k sent, 26 received.~
> a.txt~
> Create new file? (Y)es/(N)o [Yes]: y~
> Applied edit to a.txt~
> Commit abc1234 feat: plant~

# aider chat started at 2026-01-03 09:00:00

#### Rename it~

**a.txt**
```
<<<<<<< SEARCH
pear
=======
plum
>>>>>>> REPLACE
```

> Applied edit to a.txt~
> Running cat a.txt~
)")
        .replace("~", "  ");
}

QByteArray chatGptConversation()
{
    const auto node = [](const QByteArray &parent, const QByteArray &role, const QByteArray &text,
                         const QByteArray &more = {}) {
        return QByteArray("{`parent`:`" + parent + "`,`message`:{`author`:{`role`:`" + role
                          + "`},`content`:{`parts`:[`" + text + "`]}" + more + "}}");
    };
    return indentedJson(
        "{`id`:`c1`,`title`:`Orchard`,`create_time`:1770000000.25,`current_node`:`a`,`mapping`:{"
        "`root`:{`message`:null},`h`:"
        + node("root", "user", "my profile",
               ",`metadata`:{`is_visually_hidden_from_conversation`:true}")
        + ",`g`:" + node("h", "user", "Which tree?") + ",`z`:" + node("g", "assistant", "Oak")
        + ",`d`:" + node("g", "assistant", "trees", ",`recipient`:`browser`")
        + ",`c`:" + node("d", "tool", "one") + ",`b`:" + node("c", "tool", "two")
        + ",`a`:" + node("b", "assistant", "Pear", ",`metadata`:{`model_slug`:`big`}") + "}}");
}

QByteArray claudeAiConversation()
{
    return indentedJson(R"({`uuid`:`u1`,`name`:``,`chat_messages`:[
        {`sender`:`human`,`text`:`Thanks`,`created_at`:`2026-01-02T00:00:09Z`},
        {`sender`:`assistant`,`text`:`twice`,`content`:[{`type`:`text`,`text`:`Pear`}],
         `created_at`:`2026-01-02T00:00:01Z`},
        {`sender`:`human`,`text`:`Which tree?`,`created_at`:`2026-01-02T00:00:01Z`,
         `attachments`:[{`file_name`:`soil.txt`,`extracted_content`:`clay`}]}]})");
}

QByteArray messagesRequest()
{
    return indentedJson(R"({`model`:`big`,`system`:`Be brief`,`temperature`:0.5,`messages`:[
        {`role`:`user`,`content`:`Plant`},
        {`role`:`assistant`,`content`:null,`tool_calls`:[{`id`:`0`,`function`:
            {`name`:`write_file`,`arguments`:`{\`path\`:\`a.txt\`,\`content\`:\`pear\`}`}}]},
        {`role`:`tool`,`tool_call_id`:`0`,`content`:`written`},
        {`role`:`assistant`,`tool_calls`:[{`id`:`0`,`function`:{`name`:`dig`,`arguments`:`{cut`}}]},
        {`role`:`tool`,`tool_call_id`:`0`,`content`:`dug`},
        {`role`:`assistant`,`content`:[{`type`:`tool_use`,`id`:`1`,`name`:`edit`,`input`:{`path`:`b`}}]},
        {`role`:`user`,`content`:[{`type`:`tool_result`,`tool_use_id`:`1`,`is_error`:true}]}]})");
}

QByteArray otlpLines(const QByteArray &trace)
{
    const auto span = [&trace](const QString &id, const QString &parent, int start,
                               const QVariantMap &values) {
        QJsonArray attributes;
        for (const auto &[key, value] : values.asKeyValueRange()) {
            const char *type = key.startsWith(u"usage") ? "intValue" : "stringValue";
            attributes +=
                QJsonObject{{"key", QString("gen_ai." + key)},
                            {"value", QJsonObject{{type, value.toString().replace('`', '"')}}}};
        }
        const QJsonObject recorded{{"traceId", QString(trace)},
                                   {"spanId", id},
                                   {"parentSpanId", parent},
                                   {"startTimeUnixNano", qint64(1'770'000'000'000'000'001) + start},
                                   {"attributes", attributes}};
        const QJsonObject scope{{"spans", QJsonArray{recorded}}};
        return jsonLine(
            {{"resourceSpans", QJsonArray{QJsonObject{{"scopeSpans", QJsonArray{scope}}}}}});
    };
    return span("d", "a", 3,
                {{"prompt.0.role", "user"},
                 {"prompt.0.content", "Dig"},
                 {"completion.0.content", "Done"},
                 {"usage.prompt_tokens", 30}})
           + span("c", "a", 2,
                  {{"operation.name", "execute_tool"},
                   {"tool.name", "spade"},
                   {"tool.call.arguments", "{`query`:`deep`}"},
                   {"tool.call.result", "a hole"}})
           + span(
               "b", "a", 1,
               {{"input.messages", "[{`role`:`user`,`parts`:[{`type`:`text`,`content`:`Dig`}]}]"},
                {"output.messages", "[{`parts`:[{`type`:`text`,`content`:`Digging`}]}]"},
                {"request.model", "big"},
                {"usage.input_tokens", 10}})
           + span("a", "", 0, {{"operation.name", "invoke_agent"}, {"usage.input_tokens", 40}});
}

QByteArray copiedChat()
{
    return "Skip to content\nYou said:\nWhich account?\nChatGPT said:\nThis one:\nuser: root\n";
}

} // namespace cairn::samples
