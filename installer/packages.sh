# shellcheck shell=bash
# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
# The Debian packages that Cairn needs, and how to install those that are missing.

app_packages=(
    ca-certificates ccache cmake g++ git mold ninja-build pkg-config
    qt6-base-dev qt6-l10n-tools qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-translations-l10n qt6-wayland
    libgit2-dev libpcre2-dev libre2-dev libsqlite3-dev libssl-dev libtree-sitter-dev libyaml-dev
    libsecret-1-0 # QtKeychain loads it, without depending on it
    libtomlplusplus-dev libzip-dev libzstd-dev qtkeychain-qt6-dev
    bubblewrap fonts-dejavu-core fonts-symbola wl-clipboard xclip
)
test_packages=(chromium fish openssl ripgrep xauth xvfb zsh)
packaging_packages=(dpkg-dev file)
proof_packages=(debian-archive-keyring debootstrap git)
lint_packages=(appstream clang-format-19 clang-tidy-19 desktop-file-utils lintian shellcheck)

# Debian 12 and Ubuntu 24.04 have KSyntaxHighlighting for Qt 5 only.
if grep -qsE '^(VERSION|UBUNTU)_CODENAME=(bookworm|noble)' /etc/os-release; then
    app_packages+=(libkf5syntaxhighlighting-dev qtbase5-dev)
else
    app_packages+=(libkf6syntaxhighlighting-dev)
fi

# Debian 12's default Boost is older than the 1.81 that we need.
if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
    app_packages+=(libboost1.81-dev)
else
    app_packages+=(libboost-dev)
fi

# npm only fetches the pinned archives. Debian's package conflicts with other builds of Node.js.
command -v npm >/dev/null || app_packages+=(npm)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get, so nothing is installed for you. docs/building.md lists what is needed."
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-upgrade "${missing[@]}"
}
