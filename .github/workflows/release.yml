name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: started on a branch, it keeps the installers as artifacts and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu with WebKitGTK 4.1, since the packages need the glibc they were built with.
        os: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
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

      # Each system signs if its secrets exist. The scripts take an empty one as absent.
      - name: Package for Linux
        if: runner.os == 'Linux'
        run: npm run package
        env:
          TAURI_SIGNING_RPM_KEY: ${{ secrets.RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.RPM_KEY_PASSPHRASE }}
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Package for Windows
        if: runner.os == 'Windows'
        run: npm run package
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: http://timestamp.digicert.com
      - name: Package for macOS
        if: runner.os == 'macOS'
        run: npm run package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Try the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./dist/*.deb
          lianliankan --version
      - name: Try the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode -ne 0) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Lianliankan\lianliankan.exe" --version | Out-Host
      - name: Try the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          app="$RUNNER_TEMP/image/Lianliankan.app"
          codesign --verify --deep --strict "$app"
          lipo "$app/Contents/MacOS/lianliankan" -verify_arch arm64 x86_64
          "$app/Contents/MacOS/lianliankan" --version

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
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
