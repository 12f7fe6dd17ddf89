# The contract suite on real Windows, against a Win32 app. This workflow has not run yet; see docs/windows.md.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  contract:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the fixture with the runner's MinGW
        run: CC=gcc e2e/fixtures/windows/build
      - run: mvn -B -ntp -Dquick -pl e2e -am test -Dtest=RealWindowsContract -DexcludedGroups=macos
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: logs-${{ matrix.runner }}
          path: |
            e2e/target/fixture-logs
            e2e/target/surefire-reports
