#include "command.h"

#include <algorithm>

namespace cairn::cli {

Result<int> Call::number(const QString &flag) const
{
    bool isNumber = false;
    const int parsed = value(flag).toInt(&isNumber);
    if (isNumber)
        return parsed;
    return Error{ErrorCode::Invalid,
                 Tr::tr("invalid argument \"%1\" for \"--%2\" flag: expected a whole number")
                     .arg(value(flag), flag)};
}

const Command *Command::subcommand(const QString &word) const
{
    const auto found = std::ranges::find(subcommands, word, &Command::name);
    return found == subcommands.end() ? nullptr : &*found;
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON")};
}

} // namespace cairn::cli
