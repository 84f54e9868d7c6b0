#include "secretshapes.h"

#include "tr.h"

#include <array>
#include <bitset>

namespace cairn::secrets {
namespace {

class Alphabet
{
public:
    /// ASCII letters and digits, and `others`.
    constexpr explicit Alphabet(std::string_view others)
    {
        for (int c = 0; c < 128; ++c)
            m_members[c] = (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
        for (const char c : others)
            m_members[uchar(c)] = true;
    }

    bool has(char c) const { return m_members[uchar(c)]; }

    /// The members from `at` on. Every look ahead has a limit, which keeps the scan linear.
    QByteArrayView runAt(QByteArrayView text, qsizetype at, qsizetype limit) const
    {
        qsizetype end = at;
        while (end < text.size() && end - at < limit && has(text[end]))
            ++end;
        return text.sliced(at, end - at);
    }

private:
    std::array<bool, 256> m_members{};
};

constexpr Alphabet alphanumeric("");
constexpr Alphabet wordLike("_");
constexpr Alphabet urlSafe("_-");
constexpr Alphabet dotted("_-.");
constexpr Alphabet base64("+/=");
constexpr Alphabet urlPath("/");
constexpr Alphabet passwordLike("_-.+/=!@#$%^&*~?");
constexpr Alphabet urlAuthority("_-.+=!$%^&*~:#@");

struct KeyShape
{
    const char *kind;
    const char *vendor;
    QByteArrayList prefixes;
    const Alphabet &alphabet;
    int shortest; ///< Without the prefix.
    int longest;
};

/// Where one prefix starts another, the longer comes first.
const std::vector<KeyShape> &keyShapes()
{
    static const std::vector<KeyShape> shapes = {
        {"anthropic-key", "Anthropic", {"sk-ant-"}, urlSafe, 32, 200},
        {"openrouter-key", "OpenRouter", {"sk-or-v1-"}, alphanumeric, 48, 80},
        {"openai-key", "OpenAI", {"sk-proj-", "sk-svcacct-", "sk-admin-"}, urlSafe, 32, 250},
        {"openai-key", "OpenAI", {"sk-"}, alphanumeric, 32, 64},
        {"google-key", "Google", {"AIza"}, urlSafe, 35, 35},
        {"google-key", "Google", {"GOCSPX-"}, urlSafe, 28, 28},
        {"google-key", "Google", {"ya29."}, dotted, 50, 2048},
        {"aws-key", "AWS", {"AKIA", "ASIA"}, alphanumeric, 16, 16},
        {"github-token", "GitHub", {"ghp_", "gho_", "ghu_", "ghs_", "ghr_"}, alphanumeric, 36, 255},
        {"github-token", "GitHub", {"github_pat_"}, wordLike, 60, 255},
        {"gitlab-token", "GitLab", {"glpat-", "gldt-", "glrt-", "glptt-"}, dotted, 20, 320},
        {"slack-token", "Slack", {"xoxb-", "xoxp-", "xoxa-", "xoxr-", "xapp-"}, urlSafe, 24, 250},
        {"slack-token", "Slack", {"hooks.slack.com/services/"}, urlPath, 40, 80},
        {"stripe-key",
         "Stripe",
         {"sk_live_", "rk_live_", "sk_test_", "rk_test_", "whsec_"},
         alphanumeric,
         24,
         250},
        {"npm-token", "npm", {"npm_"}, alphanumeric, 36, 36},
        {"library-key", "Cairn", {"ctxfs."}, dotted, 60, 60},
        {"pypi-token", "PyPI", {"pypi-AgE"}, urlSafe, 50, 1000},
        {"huggingface-token", "Hugging Face", {"hf_"}, alphanumeric, 34, 34},
        {"groq-key", "Groq", {"gsk_"}, alphanumeric, 48, 56},
        {"xai-key", "xAI", {"xai-"}, alphanumeric, 70, 90},
        {"sendgrid-key", "SendGrid", {"SG."}, dotted, 66, 66},
        {"digitalocean-token", "DigitalOcean", {"dop_v1_", "doo_v1_"}, alphanumeric, 64, 64},
        {"shopify-token", "Shopify", {"shpat_", "shpss_", "shpca_"}, alphanumeric, 32, 32},
        {"docker-token", "Docker", {"dckr_pat_"}, urlSafe, 27, 40},
        {"age-key", "age", {"AGE-SECRET-KEY-1"}, alphanumeric, 58, 58},
    };
    return shapes;
}

bool holdsAnyOf(const QByteArray &text, std::initializer_list<QByteArrayView> words)
{
    return std::ranges::any_of(words, [&](QByteArrayView word) { return text.contains(word); });
}

/// What documentation and tests put where a key would go.
bool isStandIn(QByteArrayView value)
{
    std::bitset<256> seen;
    for (const char c : value)
        seen.set(uchar(c));
    return qsizetype(seen.count()) < std::min<qsizetype>(value.size() / 2, 8)
           || holdsAnyOf(value.toByteArray().toLower(),
                         {"example", "xxxxxx", "******", "placeholder", "changeme", "redacted",
                          "your_", "your-", "12345678", "abcdefgh"});
}

/// Digits among letters tell a generated value from a word, a name or a number.
bool mixesLettersAndDigits(QByteArrayView value)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    return std::ranges::any_of(value, isDigit) && std::ranges::any_of(value, [&](char c) {
               return alphanumeric.has(c) && !isDigit(c);
           });
}

/// Also after "\n" or "%20", which is how JSON and addresses spell a space before a key.
bool startsWord(QByteArrayView text, qsizetype at)
{
    return at == 0 || !alphanumeric.has(text[at - 1]) || (at >= 2 && text[at - 2] == '\\')
           || (at >= 3 && text[at - 3] == '%');
}

QByteArrayView withoutFullStops(QByteArrayView value)
{
    while (value.endsWith('.'))
        value.chop(1);
    return value;
}

std::optional<Match> vendorKeyAt(QByteArrayView text, qsizetype at)
{
    using Start = std::pair<QByteArrayView, const KeyShape *>;
    static const auto byFirstByte = [] {
        std::array<std::vector<Start>, 256> starts;
        for (const KeyShape &shape : keyShapes()) {
            for (const QByteArray &prefix : shape.prefixes)
                starts[uchar(prefix[0])].emplace_back(prefix, &shape);
        }
        return starts;
    }();
    for (const auto &[prefix, shape] : byFirstByte[uchar(text[at])]) {
        if (!text.sliced(at).startsWith(prefix))
            continue;
        const QByteArrayView body =
            withoutFullStops(shape->alphabet.runAt(text, at + prefix.size(), shape->longest + 1));
        if (body.size() >= shape->shortest && body.size() <= shape->longest && !isStandIn(body))
            return Match{shape->kind, at, prefix.size() + body.size(), prefix.size()};
    }
    return {};
}

/// Three parts, of which the first two are JSON objects in base64.
std::optional<Match> webTokenAt(QByteArrayView text, qsizetype at)
{
    if (!text.sliced(at).startsWith("eyJ"))
        return {};
    const qsizetype claims = at + urlSafe.runAt(text, at, 1024).size();
    if (!text.sliced(claims).startsWith(".eyJ"))
        return {};
    const qsizetype dot = claims + 1 + urlSafe.runAt(text, claims + 1, 16384).size();
    if (!text.sliced(dot).startsWith('.'))
        return {};
    const qsizetype signature = urlSafe.runAt(text, dot + 1, 2048).size();
    if (signature < 20)
        return {};
    return Match{"web-token", at, dot + 1 + signature - at, 3};
}

/// The lines of base64 after a PEM header, however they are indented, quoted or escaped, and even
/// if the footer was cut off.
std::optional<Match> privateKeyAt(QByteArrayView text, qsizetype at)
{
    const QByteArrayView rest = text.sliced(at);
    if (!rest.startsWith("PRIVATE KEY-----") && !rest.startsWith("PRIVATE KEY BLOCK-----"))
        return {};
    const qsizetype header = text.indexOf("-----", at) + 5;
    const qsizetype footer = text.indexOf("-----", header);
    const bool isClosed = footer >= 0 && text.sliced(footer).startsWith("-----END");
    const qsizetype limit = footer >= 0 ? footer : text.size();

    constexpr qsizetype shortestLine = 40;
    constexpr qsizetype widestGap = 200; // Fields such as "Proc-Type", or deep indentation.
    qsizetype start = -1;
    qsizetype end = header;
    for (qsizetype next = header; next < limit && next - end < widestGap;) {
        if (!base64.has(text[next])) {
            next += text[next] == '\\' ? 2 : 1;
            continue;
        }
        const qsizetype length = base64.runAt(text, next, limit - next).size();
        const bool isLastLine = isClosed && start >= 0 && length > 1;
        if (length >= shortestLine || isLastLine) {
            start = start < 0 ? next : start;
            end = next + length;
        }
        next += length;
    }
    if (start < 0 || isStandIn(text.sliced(start, shortestLine)))
        return {};
    return Match{"private-key", start, end - start};
}

bool namesItself(QByteArrayView value)
{
    return holdsAnyOf(value.toByteArray().toLower(),
                      {"pass", "secret", "token", "senha", "test", "fake", "dummy", "mock"});
}

/// A value such as "testpass" is a sample, but people do choose "MyPassw0rd".
bool isNoPassword(QByteArrayView value)
{
    const QByteArray text = value.toByteArray();
    const bool looksChosen =
        mixesLettersAndDigits(value) && text != text.toLower() && text != text.toUpper();
    return isStandIn(value) || value.startsWith('$') || value.startsWith('%')
           || (namesItself(value) && !looksChosen);
}

/// "scheme://user:password@host", where `at` follows the slashes.
std::optional<Match> addressPasswordAt(QByteArrayView text, qsizetype at)
{
    if (!text.first(at).endsWith("://"))
        return {};
    // A password may hold "@" itself.
    const QByteArrayView authority = urlAuthority.runAt(text, at, 512);
    const QByteArrayView userInfo = authority.first(qMax(0, authority.lastIndexOf('@')));
    const qsizetype colon = userInfo.indexOf(':');
    if (colon < 0)
        return {};
    const QByteArrayView password = userInfo.sliced(colon + 1);
    if (password.size() < 6 || password == userInfo.first(colon) || isNoPassword(password))
        return {};
    return Match{.kind = "url-password",
                 .offset = at + colon + 1,
                 .length = password.size(),
                 .isGuess = password.size() < 8 || !mixesLettersAndDigits(password)
                            || namesItself(password)};
}

/// Where the value starts in `name = "value"`, `"name": "value"` or `Bearer value`; else -1.
qsizetype assignedValueAfter(QByteArrayView text, qsizetype nameEnd, bool needsSign)
{
    const QByteArrayView between(" \t\"'`\\*:=>");
    qsizetype at = nameEnd;
    while (at < text.size() && at - nameEnd < 32 && between.contains(text[at]))
        ++at;
    const QByteArrayView signs = text.sliced(nameEnd, at - nameEnd);
    return !needsSign || signs.contains(':') || signs.contains('=') ? at : -1;
}

bool endsWithWord(QByteArrayView name, QByteArrayView word)
{
    return name.size() >= word.size() && (name.back() | 0x20) == word.back()
           && name.last(word.size()).compare(word, Qt::CaseInsensitive) == 0;
}

/// A value that looks generated, given to a name that ends like a secret's.
std::optional<Match> namedSecretAt(QByteArrayView text, qsizetype at)
{
    const qsizetype end = at + alphanumeric.runAt(text, at, 64).size();
    const auto isNamed = [name = text.first(end)](std::initializer_list<QByteArrayView> words) {
        return std::ranges::any_of(words, [&](auto word) { return endsWithWord(name, word); });
    };
    const bool isPassword = isNamed({"password", "passwd", "passphrase", "senha"});
    const bool isBearer = isNamed({"bearer"});
    const bool isAws = isNamed({"secret_access_key", "secretaccesskey", "secret access key"});
    if (end == at
        || !(isPassword || isBearer || isAws
             || isNamed({"secret", "token", "apikey", "api_key", "api-key", "secretkey",
                         "secret_key", "accesskey", "access_key", "accountkey", "private_key",
                         "api key", "secret key", "access key", "chave de api", "chave da api"})))
        return {};

    const qsizetype start = assignedValueAfter(text, end, !isBearer);
    if (start < 0)
        return {};
    if (const QByteArrayView key = base64.runAt(text, start, 41);
        isAws && key.size() == 40 && !isStandIn(key))
        return Match{"aws-key", start, key.size()};
    const QByteArrayView value = withoutFullStops(passwordLike.runAt(text, start, 512));
    const QByteArrayView after = text.sliced(start + value.size());
    const bool isCode = after.startsWith('(') || after.startsWith('[') || after.startsWith('{')
                        || value.contains('.') || value.startsWith('/') || value.startsWith('&');
    if (value.size() < (isPassword ? 8 : 16) || isCode || !mixesLettersAndDigits(value)
        || isNoPassword(value))
        return {};
    return Match{.kind = isPassword ? "password" : "named-secret",
                 .offset = start,
                 .length = value.size(),
                 .isGuess = true};
}

/// Keeps matches apart: a key with a known shape replaces a guess, and widens another key.
void addMatch(QList<Match> &matches, Match match)
{
    const auto endOf = [](const Match &m) { return m.offset + m.length; };
    while (!matches.isEmpty() && endOf(matches.last()) > match.offset) {
        if (match.isGuess)
            return;
        const Match earlier = matches.takeLast();
        if (earlier.isGuess)
            continue;
        const qsizetype end = std::max(endOf(match), endOf(earlier));
        match = earlier.offset < match.offset ? earlier : match;
        match.length = end - match.offset;
    }
    matches += match;
}

} // namespace

QList<Match> findMatches(QByteArrayView text)
{
    QList<Match> matches;
    for (qsizetype at = 0; at < text.size(); ++at) {
        // An address may have a password and no user.
        if ((!alphanumeric.has(text[at]) && text[at] != ':') || !startsWord(text, at))
            continue;
        for (const auto find :
             {vendorKeyAt, webTokenAt, privateKeyAt, addressPasswordAt, namedSecretAt}) {
            const std::optional<Match> match = find(text, at);
            if (!match)
                continue;
            addMatch(matches, *match);
            if (match->offset == at)
                at += match->length - 1;
            break;
        }
    }
    return matches;
}

QString labelOfKind(const QString &kind)
{
    for (const KeyShape &shape : keyShapes()) {
        if (kind == QLatin1String(shape.kind)) //: %1 is a company, such as GitHub
            return Tr::tr("%1 key").arg(QLatin1String(shape.vendor));
    }
    if (kind == u"private-key")
        return Tr::tr("Private key");
    if (kind == u"web-token")
        return Tr::tr("JSON Web Token");
    if (kind == u"url-password")
        return Tr::tr("Password in an address");
    return kind == u"password" ? Tr::tr("Possible password") : Tr::tr("Possible secret");
}

} // namespace cairn::secrets
