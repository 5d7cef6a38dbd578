# Untried: it has never run on GitHub. A tag such as v0.2.0 drafts a release with every installer.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions: { contents: read }

defaults:
  run: { shell: bash }

jobs:
  linux:
    runs-on: ubuntu-latest
    # The .deb needs the glibc that it was built with, or a newer one.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - run: apt-get update && apt-get install -y libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libcups2 libwayland-client0 libwayland-cursor0
      - run: python -m pip install . pyinstaller build
      - run: pyinstaller --noconfirm packaging/frontier-desk.spec
      - run: python packaging/try_standalone.py dist/frontier-desk/frontier-desk
      - run: packaging/linux/build-deb && python -m build
      - uses: actions/upload-artifact@v5
        with:
          name: release-linux
          path: |
            dist/*.deb
            dist/*.whl
            dist/*.tar.gz

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: python run.py --test

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: python -m pip install . pyinstaller
      - run: pyinstaller --noconfirm packaging/frontier-desk.spec
      - run: python packaging/try_standalone.py dist/frontier-desk/frontier-desk
      - run: packaging/macos/build-dmg
      - uses: actions/upload-artifact@v5
        with: { name: release-macos, path: dist/*.dmg }

  windows-app:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: python -m pip install . pyinstaller
      - run: pyinstaller --noconfirm packaging/frontier-desk.spec
      - uses: actions/upload-artifact@v5
        with: { name: windows-app, path: dist/frontier-desk }

  windows-installer:
    needs: windows-app
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with: { name: windows-app, path: dist/frontier-desk }
      - run: sudo apt-get update && sudo apt-get install -y nsis
      - run: packaging/windows/build-installer
      - uses: actions/upload-artifact@v5
        with: { name: release-windows, path: dist/*-setup.exe }

  windows-installed:
    needs: windows-installer
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - uses: actions/download-artifact@v6
        with: { name: release-windows, path: dist }
      - shell: pwsh
        run: Start-Process (Get-Item dist/*-setup.exe) -ArgumentList /S -Wait
      - run: python packaging/try_standalone.py "$LOCALAPPDATA/Programs/Frontier Desk/frontier-desk.exe"

  release:
    if: github.ref_type == 'tag'
    needs: [linux, tests, macos, windows-installed]
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/download-artifact@v6
        with: { pattern: release-*, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env: { GH_TOKEN: "${{ github.token }}" }
