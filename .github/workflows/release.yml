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

# Each job is named after its system. A package is tried on a runner that has not built it.
# Each system signs if its secrets exist. The scripts take an empty one as absent.
jobs:
  test:
    name: "${{ matrix.system }}: test"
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
      - uses: actions/checkout@v5
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - uses: ./.github/actions/toolchain
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
        if: runner.os == 'Linux'
      - run: npm test

  package-linux:
    name: "Linux: package"
    runs-on: ubuntu-24.04
    # The packages need the glibc that they were built with. This is the oldest Ubuntu with WebKitGTK 4.1.
    container: ubuntu:22.04
    timeout-minutes: 90
    steps:
      - name: Install what a runner has and the container lacks
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git
          curl --proto =https --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: npm run package
        env:
          TAURI_SIGNING_RPM_KEY: ${{ secrets.RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.RPM_KEY_PASSPHRASE }}
      - uses: actions/upload-artifact@v4
        with:
          name: Linux
          path: dist/*
          if-no-files-found: error

  try-linux:
    name: "Linux: install and win a game"
    needs: package-linux
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v5
        with:
          name: Linux
          path: dist
      - run: sudo apt-get update && sudo apt-get install --yes ./dist/*.deb webkit2gtk-driver xvfb
      - run: cargo install tauri-driver --locked
      - run: xvfb-run --server-args="-screen 0 1400x1000x24" node tests/release/win-a-game.js /usr/bin/lianliankan /usr/bin/llk

  package-windows:
    name: "Windows: package"
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: npm run package
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: http://timestamp.digicert.com
      - uses: actions/upload-artifact@v4
        with:
          name: Windows
          path: dist/*
          if-no-files-found: error

  try-windows:
    name: "Windows: install and win a game"
    needs: package-windows
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v5
        with:
          name: Windows
          path: dist
      - run: cargo install tauri-driver --locked
      - name: Install
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          exit $setup.ExitCode
      # A runner has it, so only the programs' own tables can tell.
      - name: Check that neither program needs Visual C++'s runtime
        run: |
          cd "$LOCALAPPDATA/Programs/Lianliankan"
          test -f llk.exe
          if grep -il vcruntime140 lianliankan.exe llk.exe; then exit 1; fi
      - name: Fetch the driver that matches this computer's WebView2
        shell: pwsh
        run: |
          $key = 'HKLM:\SOFTWARE\WOW6432Node\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}'
          $version = (Get-ItemProperty $key).pv
          Invoke-WebRequest "https://msedgedriver.microsoft.com/$version/edgedriver_win64.zip" -OutFile driver.zip
          Expand-Archive driver.zip driver
      - name: Win a game
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Lianliankan"
          node tests/release/win-a-game.js "$folder\lianliankan.exe" "$folder\llk.exe" --native-driver "$PWD\driver\msedgedriver.exe"

  package-macos:
    name: "macOS: package"
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: npm run package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v4
        with:
          name: macOS
          path: dist/*
          if-no-files-found: error

  try-macos:
    name: "macOS: install and open a replay"
    needs: package-macos
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: macOS
          path: dist
      - name: Install
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          app=/Applications/Lianliankan.app
          ditto "$RUNNER_TEMP/image/Lianliankan.app" "$app"
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$app"
          lipo "$app/Contents/MacOS/lianliankan" -verify_arch arm64 x86_64
          # Finder does this when an app is dragged in.
          /System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister -f "$app"
      - run: tests/release/open-a-replay.sh

  publish:
    if: github.ref_type == 'tag'
    needs: [test, try-linux, try-windows, try-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lianliankan* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" lianliankan* SHA256SUMS --clobber
