name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # The real transcripts are not in the repository, so the tests that read them show as skipped.
  CAIRN_REQUIRE_FIXTURES: ''

jobs:
  secrets:
    runs-on: ubuntu-24.04
    container: debian:13
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global safe.directory "$GITHUB_WORKSPACE" && .ci/secrets

  linux:
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    runs-on: ubuntu-24.04
    container:
      image: debian:${{ matrix.debian }}
      # Replay's sandbox needs namespaces of its own, and tests leave orphans to be reaped.
      options: --privileged --init
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: debian-${{ matrix.debian }}
          path: build/packages/*.deb

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: |
          brew install boost ccache libgit2 libyaml libzip ninja openssl@3 pcre2 pkgconf qt qtkeychain \
              re2 ripgrep sqlite tomlplusplus tree-sitter zstd
          prefixes="$RUNNER_TEMP/kde:$(brew --prefix sqlite):$(brew --prefix openssl@3):$(brew --prefix)"
          echo "CMAKE_PREFIX_PATH=$prefixes" >>"$GITHUB_ENV"
      - name: Build KSyntaxHighlighting
        working-directory: ${{ runner.temp }}
        run: |
          for name in extra-cmake-modules syntax-highlighting; do
              git clone --depth 1 --branch v6.13.0 "https://invent.kde.org/frameworks/$name.git"
              cmake -S "$name" -B "$name/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
                  -DCMAKE_INSTALL_PREFIX="$RUNNER_TEMP/kde"
              cmake --build "$name/build" --target install
          done
      - run: installer/quickstart test
      - run: installer/quickstart package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg

  windows:
    runs-on: windows-2022
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git
          pacboy: >-
            boost:p cc:p cmake:p libgit2:p libtree-sitter:p libyaml:p libzip:p ninja:p nodejs:p nsis:p
            openssl:p pcre2:p pkgconf:p qt6-base:p qt6-svg:p qt6-tools:p qt6-translations:p
            qtkeychain-qt6:p re2:p ripgrep:p sqlite3:p syntax-highlighting:p tomlplusplus:p zstd:p
      - run: installer/quickstart test
      - run: installer/quickstart package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
