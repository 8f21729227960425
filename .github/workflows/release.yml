name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: started on a branch, it keeps the installers as artifacts and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# The logic is in scripts, which docs/packaging.md describes. No system's failure stops another's jobs.
jobs:
  # Where GitHub Pages is not switched on there is no address, and the game then makes no links.
  address:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
    steps:
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true

  web:
    name: "Web: build and test"
    needs: address
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      LLK_WEB_ADDRESS: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: npm run test:web
      - run: npm run package:web
      - uses: actions/upload-artifact@v7
        with:
          name: proved-Web
          path: dist/lianliankan*
          if-no-files-found: error
          overwrite: true
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  pages:
    needs: [address, web]
    if: github.ref_type == 'tag' && needs.address.outputs.url
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/deploy-pages@v4

  package:
    name: "${{ matrix.system }}: package"
    needs: address
    strategy:
      fail-fast: false
      matrix:
        include:
          # The packages need the glibc that they were built with. This is the oldest Ubuntu with WebKitGTK 4.1.
          - { system: Linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { system: Windows, os: windows-2025 }
          - { system: macOS, os: macos-15 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - name: Install what a runner has and the container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git
          curl --proto =https --silent --show-error --fail --retry 3 https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      # Each system gets only its own secrets, and signs if they exist. An empty one counts as absent.
      - run: npm run package
        env:
          LLK_WEB_ADDRESS: ${{ needs.address.outputs.url }}
          TAURI_SIGNING_RPM_KEY: ${{ matrix.system == 'Linux' && secrets.RPM_KEY || '' }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ matrix.system == 'Linux' && secrets.RPM_KEY_PASSPHRASE || '' }}
          WINDOWS_SIGN_SETUP: ${{ matrix.system == 'Windows' && secrets.WINDOWS_SIGN_SETUP || '' }}
          WINDOWS_SIGN_COMMAND: ${{ matrix.system == 'Windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}
          APPLE_CERTIFICATE: ${{ matrix.system == 'macOS' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ matrix.system == 'macOS' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_SIGNING_IDENTITY: ${{ matrix.system == 'macOS' && secrets.APPLE_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ matrix.system == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ matrix.system == 'macOS' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ matrix.system == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: built-${{ matrix.system }}
          path: dist/lianliankan*
          if-no-files-found: error
          overwrite: true

  # On a runner that has not built the package.
  prove:
    name: "${{ matrix.system }}: install, play and test"
    needs: package
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Linux, os: ubuntu-24.04 }
          - { system: Windows, os: windows-2025 }
          - { system: macOS, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v8
        with:
          name: built-${{ matrix.system }}
          path: dist
      - run: npm run release:prove
      - run: npm test
      - uses: actions/upload-artifact@v7
        with:
          name: proved-${{ matrix.system }}
          path: dist/lianliankan*
          if-no-files-found: error
          overwrite: true

  publish:
    needs: [prove, web]
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: proved-*
          merge-multiple: true
          path: dist
      - run: npm run release:publish
        env:
          GH_TOKEN: ${{ github.token }}
