// The page around a report's sections.
#include "html.h"
#include "reportfile.h"

#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/limits.h"

namespace cairn::html {
namespace {

Html fact(const QString &name, const Html &value)
{
    return tag("div", {tag("dt", name), tag("dd", value)});
}

Html subjectFact(const Report &report)
{
    if (report.scope == ReportRequest::Scope::Pack)
        return fact(Tr::tr("Pack"), tag("code", report.subject.left(12)));
    if (report.scope == ReportRequest::Scope::Commits)
        return fact(Tr::tr("Commits"), tag("code", report.subject));
    return fact(Tr::tr("Files"), report.subject.isEmpty() ? Html(Tr::tr("The whole project"))
                                                          : tag("code", report.subject));
}

Html masthead(const Report &report)
{
    Html facts{subjectFact(report), fact(Tr::tr("Made (UTC)"), moment(report.made))};
    if (!report.head.isEmpty())
        facts += fact(Tr::tr("Checked out"), tag("code", report.head.left(12)));
    facts += fact(Tr::tr("Trusted signature"), report.signatureRequired
                                                   ? Tr::tr("Required", "a signature")
                                                   : Tr::tr("Not required", "a signature"));
    return tag("header", {tag("p.kicker", Tr::tr("Provenance report")), tag("h1", report.project),
                          tag("dl", facts)});
}

Html tile(const Html &figure, const QString &meaning)
{
    return tag("div.tile", {tag("p.figure", figure), tag("p", meaning)});
}

Html overview(const Report &report)
{
    const Report::Totals sum = report.totals();
    const auto ofAttested = [&sum](int count) {
        return Html{number(count), tag("small", {QString(" / "), number(sum.attested)})};
    };
    const char *verdict = report.hasFailure() ? "p.verdict.bad"
                          : sum.attested == 0 ? "p.verdict.open"
                                              : "p.verdict.good";
    const QString share = report.scope == ReportRequest::Scope::Commits
                              ? Tr::tr("of the added lines are credited to agents")
                          : report.scope == ReportRequest::Scope::Pack
                              ? Tr::tr("of its files' lines are credited to this run")
                              : Tr::tr("of the lines are credited to agents");
    return {tag(verdict, report.headline()),
            tag("div.tiles",
                {tile(ofAttested(sum.holding), Tr::tr("attested files verify")),
                 tile(ofAttested(sum.trusted), Tr::tr("verify and have a trusted signature")),
                 tile(percentage(sum.creditedLines, sum.lines), share),
                 tile(number(report.runs.size()),
                      Tr::tr("run(s) behind them", nullptr, int(report.runs.size())))})};
}

Html sections(const Report &report)
{
    Html contents;
    Html all;
    const auto add = [&](const QString &id, const QString &title, const Html &content) {
        if (content.isEmpty())
            return;
        contents += tag("a", {{"href", '#' + id}}, title);
        all += tag("section", {{"id", id}}, {tag("h2", title), content});
    };
    add("verdicts", Tr::tr("Attested files"), verdictsSection(report));
    add("signers", Tr::tr("Signers"), signersSection(report));
    add("gaps", Tr::tr("What could not be established"), gapsSection(report));
    add("share", Tr::tr("Agent-written share"), shareSection(report));
    add("timeline", Tr::tr("Timeline"), timelineSection(report));
    add("prompts", Tr::tr("Prompts"), promptsSection(report));
    add("changes", Tr::tr("Changes"), changesSection(report));
    return {tag("nav", contents), tag("main", all)};
}

Html colophon(const Report &report)
{
    QStringList notes = {Tr::tr("Made by Cairn. This page is not signed: to check it, pull the "
                                "packs into a clone of your own and run \"cairn verify\".")};
    if (!report.withTexts)
        notes += Tr::tr("Prompts, titles, commands and diffs were left out on request.");
    if (report.maskedSecrets > 0)
        notes += secretsNotes(report).first();
    return tag("footer", notes.join(' '));
}

QByteArray page(const Report &report)
{
    const QByteArray language = currentLanguage() == Language::English ? "en" : "pt-BR";
    const Html title = tag("title", Tr::tr("Provenance report: %1").arg(report.project));
    const Html body =
        tag("body", {masthead(report), overview(report), sections(report), colophon(report)});
    return "<!DOCTYPE html>\n<html lang=\"" + language + "\">\n<head>\n<meta charset=\"utf-8\">\n"
           + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
             "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           + title.markup().toUtf8() + "\n<style>\n"
           + readFile(":/report.css", limits::MiB).valueOr({}) + "</style>\n</head>\n"
           + body.markup().toUtf8() + "\n</html>\n";
}

} // namespace
} // namespace cairn::html

QByteArray cairn::reportHtml(const Report &report)
{
    return html::page(report);
}
