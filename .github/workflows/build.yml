# Untested: this passes actionlint, and has never run. The Linux job's scripts are tested on their own.
name: Build
on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: build/packages/*.tar.gz, if-no-files-found: error}

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - name: Make the app bundle, with the command line in it
        working-directory: build/release/bin
        run: |
          cp benchlens-cli benchlens.app/Contents/MacOS
          macdeployqt benchlens.app -executable=benchlens.app/Contents/MacOS/benchlens-cli -codesign=- -dmg
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: build/release/bin/benchlens.dmg, if-no-files-found: error}

  windows:
    runs-on: windows-latest
    defaults:
      run: {shell: cmd}
    env:
      QT: C:\Qt\6.8.3\msvc2022_64
    steps:
      - uses: actions/checkout@v4
      - run: pip install aqtinstall && aqt install-qt windows desktop 6.8.3 win64_msvc2022_64 -m qtcharts -O C:\Qt
      - run: >-
          vcpkg install --triplet x64-windows
          pkgconf simdjson libyaml yaml-cpp nlohmann-json libarchive boost-math fast-float
      - name: Build, test and package
        # The scripted tests, and those of `run`, need a POSIX shell.
        run: |
          for /f "delims=" %%p in ('vswhere -latest -property installationPath') do call "%%p\VC\Auxiliary\Build\vcvars64.bat"
          set PATH=%QT%\bin;%PATH%
          cmake --preset release -DCMAKE_PREFIX_PATH=%QT% --toolchain %VCPKG_INSTALLATION_ROOT%\scripts\buildsystems\vcpkg.cmake || exit 1
          cmake --build --preset release --target all tests || exit 1
          ctest --preset release -R "^tst_" -E tst_run_command || exit 1
          robocopy build\release\bin build\benchlens benchlens*.exe *.dll
          windeployqt build\benchlens\benchlens.exe build\benchlens\benchlens-cli.exe
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: build/benchlens, if-no-files-found: error}
