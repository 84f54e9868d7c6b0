# Libraries that come from the system. installer/packages.sh lists their Debian packages.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui LinguistTools Network Svg Test Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 3.35 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2>=1.5)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
# Its -pthread would not match the precompiled headers; linking still has it.
set_property(TARGET PkgConfig::re2 PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(treesitter REQUIRED IMPORTED_TARGET tree-sitter)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Without it, the Qt 5 build of the same library runs in a child process: see src/app/highlighter.
find_package(KF6SyntaxHighlighting QUIET)
