name: Harden

on:
  schedule:
    - cron: '17 3 * * 0'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  harden:
    strategy:
      fail-fast: false
      matrix:
        check: [asan, tsan, fuzz]
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # Replay's sandbox needs namespaces of its own, and tests leave orphans to be reaped.
      options: --privileged --init
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: .ci/harden ${{ matrix.check }}
