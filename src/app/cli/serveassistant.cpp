#include "askcommands.h"

#include "librarycommands.h"

#include "engine/base/text.h"
#include "engine/serve/assistantroutes.h"
#include "engine/store/store.h"

namespace cairn::cli {
namespace {

Result<void> chooseVisitorsModel(const Call &call, assistant::DeskOptions &desk)
{
    if (!call.has("model")) {
        call.console.notice(
            Tr::tr("without --model, visitors can search and read, but get no answers"));
        return {};
    }
    CAIRN_ASSIGN(const llm::Target target, llm::targetNamed(call.value("model")));
    CAIRN_TRY(target.check());
    // Read once, so that no visitor makes the keychain ask for anything.
    const Result<QByteArray> key = llm::keyFor(target);
    if (!key) {
        call.console.notice(Tr::tr("visitors can search and read, but get no answers: %1")
                                .arg(key.error().message));
        return {};
    }
    desk.target = target;
    desk.key = QString::fromLatin1(*key);
    call.console.notice(
        Tr::tr("visitors' questions and their evidence go to %1, at most %2 times a day")
            .arg(target.description(), QString::number(limits::modelCallsADay)));
    return {};
}

} // namespace

QList<QCommandLineOption> assistantOptions()
{
    return {
        {"assistant",
         Tr::tr("Also serve a web page where anyone, with no key, can read and ask the library")},
        {"visitor-prefix",
         Tr::tr("Let visitors read only this part of the library; may be repeated"), "PATH"},
        {"model", Tr::tr("The provider or model that answers visitors"), "NAME"},
        {"suggest", Tr::tr("Offer visitors this question; up to three"), "QUESTION"},
        {"trusted-proxy", Tr::tr("Believe X-Forwarded-For from this IP address; may be repeated"),
         "ADDRESS"}};
}

Result<QList<serve::OpenRoute>> assistantRoutesFor(const Call &call, const QString &root)
{
    if (!call.has("assistant"))
        return QList<serve::OpenRoute>();
    assistant::DeskOptions desk{.libraryRoot = root,
                                .allowed = library::allowedSecretsOf(root),
                                .onProblem = [&console = call.console](const QString &problem) {
                                    console.notice(singleLine(problem, limits::libraryLabelBytes));
                                }};
    CAIRN_ASSIGN(desk.prefixes, prefixesTyped(call, "visitor-prefix", root));
    for (const QString &question : call.parser.values("suggest"))
        desk.suggestions += question.trimmed();
    CAIRN_TRY(chooseVisitorsModel(call, desk));
    CAIRN_ASSIGN(const QList<serve::OpenRoute> routes,
                 serve::assistantRoutes(desk, call.parser.values("trusted-proxy")));
    call.console.notice(
        desk.prefixes.isEmpty()
            ? Tr::tr(
                  "anyone who reaches this server can read the whole library, with no key; --visitor-prefix limits that")
            : Tr::tr(
                  "anyone who reaches this server can read this part of the library, with no key: %1")
                  .arg(desk.prefixes.join(", ")));
    return routes;
}

} // namespace cairn::cli
