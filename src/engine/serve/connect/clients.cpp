#include "clients.h"

#include <QDir>
#include <QSysInfo>

namespace cairn::serve {
namespace {

QString folderFrom(const char *variable, const QString &otherwise)
{
    const QString chosen = qEnvironmentVariable(variable);
    return chosen.isEmpty() ? otherwise : QDir(chosen).absolutePath();
}

/// Where Electron applications keep their settings, which on macOS is not where Qt does.
QString applicationSettings()
{
    const QString kernel = QSysInfo::kernelType();
    if (kernel == u"darwin")
        return QDir::homePath() + "/Library/Application Support";
    return kernel == u"winnt" ? folderFrom("APPDATA", QDir::homePath() + "/AppData/Roaming")
                              : folderFrom("XDG_CONFIG_HOME", QDir::homePath() + "/.config");
}

/// Installed as an MSIX package, it sees a private copy of the roaming folder.
QString claudeDesktopFolder()
{
    if (QSysInfo::kernelType() == u"winnt") {
        const QDir packages(qEnvironmentVariable("LOCALAPPDATA") + "/Packages");
        if (const QStringList found = packages.entryList({"Claude_*"}, QDir::Dirs);
            !found.isEmpty())
            return packages.absoluteFilePath(found.first() + "/LocalCache/Roaming/Claude");
    }
    return applicationSettings() + "/Claude";
}

} // namespace

QList<Client> knownClients()
{
    const QString home = QDir::homePath();
    return {
        {"claude-code", "Claude Code", folderFrom("CLAUDE_CONFIG_DIR", home) + "/.claude.json",
         ".mcp.json", "mcpServers", true, "url", "${%1}"},
        {"claude-desktop",
         "Claude Desktop",
         claudeDesktopFolder() + "/claude_desktop_config.json",
         {},
         "mcpServers"},
        {"codex", "Codex", folderFrom("CODEX_HOME", home + "/.codex") + "/config.toml",
         ".codex/config.toml", "mcp_servers", false, "url"},
        {"cursor", "Cursor", home + "/.cursor/mcp.json", ".cursor/mcp.json", "mcpServers", false,
         "url", "${env:%1}"},
        {"gemini", "Gemini CLI", folderFrom("GEMINI_CLI_HOME", home) + "/.gemini/settings.json",
         ".gemini/settings.json", "mcpServers", false, "httpUrl", "${%1}"},
        {"vscode", "VS Code", applicationSettings() + "/Code/User/mcp.json", ".vscode/mcp.json",
         "servers", true},
        {"windsurf",
         "Windsurf",
         home + "/.codeium/windsurf/mcp_config.json",
         {},
         "mcpServers",
         false,
         "serverUrl",
         "${env:%1}"},
    };
}

} // namespace cairn::serve
