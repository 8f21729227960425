name: Toolchain
description: Node and Rust. The npm scripts install the rest themselves.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    # The version that the project declares: a newer Clippy could fail a commit that was clean.
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --no-self-update
        rustup default "$version"
    # The network tests make namespaces, which Ubuntu otherwise allows only to root.
    - if: runner.os == 'Linux' && !job.container.id
      shell: bash
      run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
