#include "starter.h"

#include "format/statefile.h"
#include "plan.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace cairn::memory {
namespace {

QByteArray buildFile(const QDir &root, const QString &name)
{
    const QString path = root.filePath(name);
    if (platform::statusOf(path).kind != platform::FileKind::Regular)
        return {};
    return readFile(path, limits::memoryFileBytes).valueOr({});
}

QStringList stackOf(const QDir &root, const QJsonObject &package)
{
    static const QList<std::pair<QString, QStringList>> byFile = {
        {"Node.js", {"package.json"}},
        {"TypeScript", {"tsconfig.json"}},
        {"Python", {"pyproject.toml", "requirements.txt", "setup.py"}},
        {"Go", {"go.mod"}},
        {"Rust", {"Cargo.toml"}},
        {"CMake", {"CMakeLists.txt"}},
        {"Maven", {"pom.xml"}},
        {"Gradle", {"build.gradle", "build.gradle.kts"}},
        {".NET", {"*.sln", "*.csproj"}},
        {"Ruby", {"Gemfile"}},
        {"PHP", {"composer.json"}},
        {"Swift", {"Package.swift"}},
        {"Dart", {"pubspec.yaml"}},
        {"Elixir", {"mix.exs"}},
        {"Docker", {"Dockerfile", "compose.yaml", "docker-compose.yml"}}};
    static const QList<std::pair<QString, QString>> byPackage = {
        {"React", "react"},           {"Next.js", "next"},  {"Vue", "vue"},
        {"Angular", "@angular/core"}, {"Svelte", "svelte"}, {"Express", "express"},
        {"NestJS", "@nestjs/core"}};
    QStringList stack;
    for (const auto &[name, patterns] : byFile) {
        if (!root.entryList(patterns, QDir::Files).isEmpty())
            stack += name;
    }
    for (const auto &[name, dependency] : byPackage) {
        if (package["dependencies"][dependency].isString()
            || package["devDependencies"][dependency].isString())
            stack += name;
    }
    return stack;
}

Project projectSeenIn(const QDir &root)
{
    const QJsonObject package = parseJson(buildFile(root, "package.json")).object();
    const auto capture = [&root](const QString &file, const QString &pattern) {
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        return expression.match(QString::fromUtf8(buildFile(root, file))).captured(1);
    };
    const auto field = [&](const QString &key) {
        const QString toml = R"(^\[(?:package|project|tool\.poetry)\].*+(?:\n(?!\[).*+)*?\n)" + key
                             + R"(\h*=\h*["']([^"'\n]+))";
        return QStringList{package[key].toString(), capture("Cargo.toml", toml),
                           capture("pyproject.toml", toml)};
    };
    QStringList names = field("name");
    names += {capture("go.mod", R"(^module\h+(?:\S*?/)??([^/\s]+)(?:/v\d+)?\s*$)"),
              capture("CMakeLists.txt", R"(^project\(\s*([\w.-]+))"), root.dirName()};
    QStringList versions = field("version") << "0.1.0";
    names.removeAll(QString());
    versions.removeAll(QString());
    return {names.value(0), versions.first(), stackOf(root, package)};
}

QByteArray newProjectFile(const Project &project)
{
    const QStringList lines = {
        "---",
        "spec_version: \"1.0\"",
        "project: " + yaml::quoted(project.name),
        "version: " + yaml::quoted(project.version),
        "stack: " + yaml::flowList(project.stack),
        "---",
        "# " + Tr::tr("Project Vision"),
        Tr::tr("(Say in a few sentences what this project does, and for whom.)"),
        "",
        "# " + Tr::tr("Invariant Rules"),
        Tr::tr("(List the rules that no change may break.)"),
        ""};
    return lines.join('\n').toUtf8();
}

QList<Item> firstRecords()
{
    return {
        {.kind = Item::Kind::Requirement,
         .title = Tr::tr("Knowledge outlives each chat"),
         .text = Tr::tr(
             "A new chat can learn the goals, decisions and dead ends of this project from the repository alone.")},
        {.kind = Item::Kind::Decision,
         .title = Tr::tr("Keep project memory in the repository"),
         .text = Tr::tr(
             "Goals, requirements, decisions and facts are Markdown files in .ai-context/, and change only after a person's review."),
         .reason = Tr::tr(
             "Plain files work with any model, and are versioned and reviewed with the code."),
         .satisfies = {"REQ-001"}},
        {.kind = Item::Kind::Term,
         .title = Tr::tr("Chat pack"),
         .text = Tr::tr("The text that brings a chat up to date on this project.")},
        {.kind = Item::Kind::Term,
         .title = Tr::tr("Update block"),
         .text =
             Tr::tr("The pactx-update block in which a chat proposes changes to this memory.")}};
}

} // namespace

bool isUndescribed(const Memory &memory)
{
    return std::ranges::all_of(
        memory.body(projectFile).split('\n', Qt::SkipEmptyParts), [](const QString &line) {
            return line.startsWith('#') || (line.startsWith('(') && line.endsWith(')'));
        });
}

Result<Files> starterFiles(const QDir &root)
{
    const State state{.sprint = "SPRINT_01",
                      .activeTask = "TASK-01 " + Tr::tr("Describe the project"),
                      .completed = {Tr::tr("Project memory created")},
                      .nextAction = Tr::tr(
                          "Write the vision and the invariant rules in .ai-context/project.md.")};
    Files files = {{projectFile, newProjectFile(projectSeenIn(root))},
                   {stateFile, newStateFile(state)},
                   {".gitignore", "/.pactx/*\n!/.pactx/ledger.json\n*.tmp\n"}};
    CAIRN_ASSIGN(const Plan plan, planUpdate(Memory::parse(files), Update::manual(firstRecords())));
    for (const FileChange &file : plan.files)
        files.insert(file.path, *file.after);
    return files;
}

} // namespace cairn::memory
