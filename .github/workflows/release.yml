# A tag such as v0.3.0 builds both browser editions and the program, drafts a release, and publishes the site.
# This workflow is linted, but it has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.96.0"

jobs:
  editions:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: The tag is the version
        run: test "v$(cargo pkgid -p mazepress | sed 's/.*[@#]//')" = "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /home/runner/.local/bin/micromamba
      - run: PATH=$HOME/.local/bin:$PATH dist/build
      - run: zip -qr mazepress-site.zip site
        working-directory: target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-editions
          path: target/dist/mazepress*
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist/site

  program:
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { name: macos-apple, runner: macos-15, target: aarch64-apple-darwin }
          - { name: macos-intel, runner: macos-15, target: x86_64-apple-darwin }
          # With this flag, a school's computer needs no Visual C++ runtime.
          - { name: windows, runner: windows-2025, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      AWS_LC_SYS_PREBUILT_NASM: "1"
      FOLDER: mazepress-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked -p mazepress --target "$TARGET"
      - name: A pinned code is printed
        if: matrix.name != 'macos-intel'
        run: '"target/$TARGET/release/mazepress" reprint 4C8N-X2HB-402R-T6XG -o sheet.pdf'
      - name: Pack it with its licences
        run: |
          mkdir "$FOLDER" packed
          node dist/licences.js "$TARGET" > "$FOLDER/licences.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/mazepress.exe" "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp "target/$TARGET/release/mazepress" "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: packed/*

  release:
    needs: [editions, program]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum mazepress* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes 'See CHANGELOG.md.' mazepress* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
