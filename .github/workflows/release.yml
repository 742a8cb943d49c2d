name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64, manylinux: auto, native: true }
          - { os: ubuntu-24.04-arm, target: aarch64, manylinux: auto, native: true }
          - { os: ubuntu-latest, target: x86_64, manylinux: musllinux_1_2, native: false }
          - { os: macos-latest, target: aarch64, manylinux: "off", native: true }
          - { os: macos-latest, target: x86_64, manylinux: "off", native: false }
          - { os: windows-latest, target: x64, manylinux: "off", native: true }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.manylinux }}
          args: --release --locked --out dist
      - name: Summarize with the wheel
        if: matrix.native
        shell: bash
        run: |
          python -m pip install dist/*.whl
          xulase summarize examples/apricots.ug.txt
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.target }}-${{ matrix.manylinux }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Summarize with a build from the sdist
        run: |
          python -m pip install dist/*.tar.gz
          xulase summarize examples/apricots.ug.txt
      - uses: actions/upload-artifact@v4
        with:
          name: sdist
          path: dist

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [wheels, sdist]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
