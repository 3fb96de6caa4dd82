# Builds the programs and the wheels on Debian, tries each on its own system, and for a tag drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONS: "3.9 3.10 3.11 3.12 3.13 3.14"

jobs:
  build:
    strategy:
      matrix:
        system: [linux, macos, windows]
    runs-on: ubuntu-24.04
    container: debian:12
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev package ${{ matrix.system }}
      - if: matrix.system != 'linux'
        run: |
          read -r -a versions <<<"$PYTHONS"
          ./dev wheel ${{ matrix.system }} "${versions[@]}"
      - if: matrix.system == 'linux'
        run: |
          ./dev package deb
          cp build/*.deb build/dist
          for version in $PYTHONS; do
            micromamba create --yes --prefix "/opt/$version" --override-channels --channel conda-forge "python=$version" pip
            ./dev wheel "/opt/$version/bin/python"
          done
      - run: cp build-wheel/dist/*.whl build/dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/dist
          if-no-files-found: error

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [linux, macos, windows]
        python: ["3.9", "3.14"]
        include:
          - {system: linux, runner: ubuntu-24.04, file: roundrobin-linux, name: roundrobin, suite: test_system.System}
          - {system: macos, runner: macos-15, file: roundrobin-macos, name: roundrobin, suite: test_system}
          - {system: windows, runner: windows-2025, file: roundrobin.exe, name: roundrobin.exe, suite: test_system}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist
      - name: Try the program
        env:
          ROUNDROBIN_BUILD: ${{ github.workspace }}/bin
        run: |
          mkdir bin
          cp dist/${{ matrix.file }} bin/${{ matrix.name }}
          chmod +x bin/*
          cd tests/outputs
          python -m unittest --verbose ${{ matrix.suite }}
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist roundrobin
          python tests/slow/try_wheel.py

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
