# Untried: it has never run on GitHub. A tag such as v0.1.0 drafts a release with every installer.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  check:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - run: sudo env "PATH=$PATH" .ci/run

  build:
    needs: check
    strategy:
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libegl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
      - run: python -m pip install . pyinstaller build
      - run: pyinstaller --noconfirm packaging/frontier-desk.spec
      - if: runner.os == 'Linux'
        run: packaging/linux/build-deb && python -m build
      - if: runner.os == 'Windows'
        run: iscc "/DVersion=$($env:GITHUB_REF_NAME.TrimStart('v'))" packaging\windows\frontier-desk.iss
      - if: runner.os == 'macOS'
        run: packaging/macos/build-dmg
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.whl
            dist/*.tar.gz

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env: { GH_TOKEN: "${{ github.token }}" }
