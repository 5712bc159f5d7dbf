# Tests every change. A tag such as v1.1.0 also builds the packages, plays in each, and drafts a
# release. docs/packages.md describes the scripts that do the work.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container: # The tests use Debian's Chromium; Ubuntu has only a snap.
      image: python:3.11-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  test-others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # With CI=true, a test fails for want of a tool that only .ci/run installs.
      - run: CI=false python run.py test

  package:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-others]
    strategy:
      fail-fast: false
      matrix:
        include:
          # The packages need a glibc as new as the builder's, so the builder is old.
          - { os: ubuntu-22.04, python: .venv/bin/python }
          - { os: windows-2025, python: .venv/Scripts/python.exe }
          - { os: macos-15, python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHON: ${{ github.workspace }}/${{ matrix.python }}
      DEBEMAIL: ${{ vars.MAINTAINER_EMAIL }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6 # Ubuntu 22.04's own Python, 3.10, is too old.
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python run.py package
      - name: Install the browser that the trials play with
        run: |
          "$PYTHON" -m pip install --editable ".[test]"
          "$PYTHON" -m playwright install chromium
      - if: runner.os != 'Linux'
        run: packaging/try_here.sh
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends appstream debootstrap iproute2 \
            pulseaudio pulseaudio-utils speech-dispatcher speech-dispatcher-espeak-ng weston \
            xdotool xvfb
          xvfb-run -a -s "-screen 0 1280x800x24" packaging/try_here.sh
          sudo --preserve-env=HOME SUITE=jammy COMPONENTS=main,universe \
            xvfb-run -a -s "-screen 0 1280x800x24" packaging/try_debian.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: packaging/checksums.sh "$GITHUB_REF_NAME" dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
