name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: ./run.sh package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/*.deb
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      # It installs only the Homebrew formulae that the game needs.
      - run: ./run.sh test
      - name: Package
        run: |
          cmake --preset default -DMOUSEMAZE_QT_LICENCES="$PWD/qt/LICENSES"
          git clone --depth 1 --filter=blob:none --sparse https://github.com/qt/qtbase qt
          git -C qt sparse-checkout set LICENSES
          ./run.sh package
      - name: Run the disk image without Homebrew's Qt
        run: |
          brew uninstall --ignore-dependencies qtbase qtmultimedia qttools qttranslations qtsvg qtimageformats
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" build/*.dmg
          bundle=$RUNNER_TEMP/image/mousemaze.app
          codesign --verify --deep --strict "$bundle"
          "$bundle/Contents/MacOS/mousemaze-cli" worksheet -o "$RUNNER_TEMP/worksheet.pdf"
          "$bundle/Contents/MacOS/mousemaze" --help
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/*.dmg
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          path: qt
          sparse-checkout: LICENSES
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtmultimedia qtimageformats qtpdf
      - name: Install cmocka
        run: vcpkg install cmocka:x64-windows-static-md
      - name: Build
        run: |
          cmake --preset test -DMOUSEMAZE_QT_LICENCES="$PWD/qt/LICENSES" \
            -DCMAKE_PREFIX_PATH="$VCPKG_INSTALLATION_ROOT/installed/x64-windows-static-md"
          cmake --build --preset test --parallel
      - run: ctest --preset test
      - run: cpack -C Release
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/*.zip
          if-no-files-found: error
