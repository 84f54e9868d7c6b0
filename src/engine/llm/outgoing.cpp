#include "outgoing.h"

#include "engine/base/tr.h"

#include <algorithm>

namespace cairn::llm {
namespace {

QList<secrets::Finding> eachOnce(QList<secrets::Finding> findings)
{
    QSet<QString> seen;
    QList<secrets::Finding> distinct;
    for (secrets::Finding &finding : findings) {
        if (!seen.contains(finding.fingerprint)) {
            seen += finding.fingerprint;
            distinct += std::move(finding);
        }
    }
    return distinct;
}

} // namespace

Outgoing::Outgoing(Request request, const secrets::Allowed &allowed,
                   QList<secrets::Finding> maskedBefore)
    : m_request(std::move(request))
{
    QList<secrets::Finding> found = std::move(maskedBefore);
    const auto screen = [&](QString &text) {
        const secrets::Screened screened = secrets::screen(text, allowed);
        text = screened.text;
        found += screened.findings;
    };
    screen(m_request.system);
    for (Message &message : m_request.messages)
        screen(message.text);
    m_findings = eachOnce(found);
}

QString Outgoing::text() const
{
    QStringList texts = {m_request.system};
    for (const Message &message : m_request.messages)
        texts += message.text;
    texts.removeAll(QString());
    return texts.join("\n\n");
}

QList<secrets::Finding> findingsIn(const QList<Outgoing> &requests)
{
    QList<secrets::Finding> found;
    for (const Outgoing &request : requests)
        found += request.findings();
    return eachOnce(found);
}

QString textOf(const QList<Outgoing> &requests)
{
    QStringList texts;
    for (const Outgoing &request : requests)
        texts += request.text();
    return texts.join("\n\n");
}

QString summaryOf(const QList<secrets::Finding> &findings)
{
    if (findings.isEmpty())
        return Tr::tr("No secrets were found in it.");
    const int masked = int(std::ranges::count_if(findings, &secrets::Finding::mustNotLeave));
    QStringList sentences;
    if (masked > 0)
        sentences += Tr::tr("%n secret(s) will be masked.", nullptr, masked);
    if (const int others = int(findings.size()) - masked; others > 0)
        sentences += Tr::tr("%n possible secret(s) will leave unmasked.", nullptr, others);
    return sentences.join(' ');
}

} // namespace cairn::llm
