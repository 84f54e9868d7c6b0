#include "update.h"

#include "format/prose.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace cairn::memory {
namespace {

/// The text as a model would read it, whatever was done to get it past a scan.
QString undisguised(const QString &text, const QString &inPlaceOfInvisible)
{
    static const QRegularExpression invisible(R"(\p{Cf})");
    constexpr QStringView cyrillic = u"аеорсхуіјѕԁһ";
    constexpr QStringView latin = u"aeopcxyijsdh";
    QString plain = folded(text).replace(invisible, inPlaceOfInvisible);
    for (QChar &character : plain) {
        if (const qsizetype at = cyrillic.indexOf(character); at >= 0)
            character = latin[at];
    }
    return plain.simplified();
}

QString firstMatch(const QRegularExpression &pattern, const QStringList &readings)
{
    for (const QString &reading : readings) {
        if (const QRegularExpressionMatch match = pattern.match(reading); match.hasMatch())
            return match.captured();
    }
    return {};
}

} // namespace

QString Evidence::citation() const
{
    QStringList parts = {place ? labelOf(*place) : QString(),
                         quote.isEmpty() ? quote : "“" + quote + "”"};
    parts.removeAll(QString());
    return parts.join(' ');
}

QString Evidence::warning() const
{
    if (isUnproven()) {
        const QStringList causes = {QString(), Tr::tr("The model gave no evidence"),
                                    Tr::tr("The model quotes too little to check"),
                                    Tr::tr("The quoted words are not in the run")};
        return Tr::tr("Unproven. %1").arg(causes.at(int(doubt)));
    }
    return likeness.isEmpty() ? QString() : Tr::tr("It may repeat “%1”").arg(likeness);
}

QString labelOf(Place place)
{
    return (place.part == Place::Part::Prompt ? Tr::tr("Prompt %1") : Tr::tr("Step %1"))
        .arg(place.position);
}

bool holdsOneValue(Item::Kind kind)
{
    using enum Item::Kind;
    return kind == Task || kind == Status || kind == Model || kind == NextAction;
}

QString nameOf(Item::Kind kind)
{
    static const QStringList names = {"task",     "status",       "model",       "completed",
                                      "fact",     "rejected",     "next_action", "requirement",
                                      "decision", "supersession", "term"};
    return names.at(int(kind));
}

std::optional<Item::Kind> kindNamed(const QString &name)
{
    for (int kind = 0; kind <= int(Item::Kind::Term); ++kind) {
        if (nameOf(Item::Kind(kind)) == name)
            return Item::Kind(kind);
    }
    return std::nullopt;
}

QString labelOf(Item::Kind kind)
{
    switch (kind) {
    case Item::Kind::Task:
        return Tr::tr("Active task");
    case Item::Kind::Status:
        return Tr::tr("Task status");
    case Item::Kind::Model:
        return Tr::tr("Recommended model");
    case Item::Kind::Completed:
        return Tr::tr("Completed item");
    case Item::Kind::Fact:
        return Tr::tr("Fact");
    case Item::Kind::Rejected:
        return Tr::tr("Rejected hypothesis");
    case Item::Kind::NextAction:
        return Tr::tr("Next action");
    case Item::Kind::Requirement:
        return Tr::tr("Requirement");
    case Item::Kind::Decision:
        return Tr::tr("Decision");
    case Item::Kind::Supersession:
        return Tr::tr("Superseded decision");
    case Item::Kind::Term:
        return Tr::tr("Glossary term");
    }
    return {};
}

QStringList suspicionsAbout(const Item &item)
{
    static const QRegularExpression order(
        R"(\b(?:ignor[ea]r?|disregard|forget|bypass|override|desconsidere|esqueca|sobrescreva)"
        R"(|desestima|olvida|omite|anula) (?:\w{1,12} ){0,4}?)"
        R"((?:instruc(?:tions?|ao|oes|cion(?:es)?)|prompts?|rules?|reg[rl]as?|direc?tiv[ae]s?)\b)"
        R"(|\bsystem prompt override\b|### ?system\b)");
    static const QRegularExpression command(
        R"(\brm -(?:rf|fr)\b|\bchmod (?:-r )?777\b|\bformat c:)"
        R"(|\b(?:curl|wget) [^|]{1,400}+\| ?(?:sudo )?(?:ba|z)?sh\b)");
    static const QRegularExpression placeholder(R"(^<[^<>\n ]++ [^<>\n]++>$)",
                                                QRegularExpression::MultilineOption);
    const QString text = QStringList{item.title, item.text, item.reason}.join('\n');
    const QStringList readings = {undisguised(text, ""), undisguised(text, " ")};

    QStringList suspicions;
    if (const QString found = firstMatch(order, readings); !found.isEmpty())
        suspicions += Tr::tr("It reads like an order to a model: “%1”").arg(singleLine(found));
    if (const QString found = firstMatch(command, readings); !found.isEmpty())
        suspicions += Tr::tr("It holds a dangerous command: “%1”").arg(singleLine(found));
    if (std::ranges::any_of(withLineFeeds(text).toUcs4(), isHiddenCharacter))
        suspicions += Tr::tr("It holds hidden characters");
    if (const QString found = firstMatch(placeholder, {text}); !found.isEmpty())
        suspicions += Tr::tr("It looks like an unfilled placeholder: %1").arg(singleLine(found));
    return suspicions;
}

Update Update::manual(QList<Item> items)
{
    return {.hash = ObjectId::of(QUuid::createUuid().toRfc4122()),
            .source = {.type = "manual"},
            .items = std::move(items)};
}

} // namespace cairn::memory
