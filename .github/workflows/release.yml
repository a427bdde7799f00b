name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - run: cargo xtask release
      - name: Try the binary
        run: |
          binary=$(echo target/release-assets/mergeproof-*-*)
          test "$("$binary" --version)" = "mergeproof ${GITHUB_REF_NAME#v}"
          "$binary" test policies
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/release-assets

  publish:
    needs: build
    runs-on: ubuntu-24.04
    # It holds the secret COMPONENT_SIGNING_KEY. CONTRIBUTING.md says how to set it up.
    environment: release
    permissions:
      contents: write
      packages: write
    defaults:
      run: {shell: bash, working-directory: assets}
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with: {path: assets, pattern: '*', merge-multiple: true}
      - name: Sign and publish the components
        env:
          COMPONENT_SIGNING_KEY: ${{ secrets.COMPONENT_SIGNING_KEY }}
        run: |
          : "${COMPONENT_SIGNING_KEY:?is not set, and nothing is published unsigned}"
          openssl pkey -passin pass: -pubout -out components.pub <<<"$COMPONENT_SIGNING_KEY"
          registry=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          chmod +x mergeproof-x86_64-linux
          for component in *.wasm; do
            ./mergeproof-x86_64-linux push "$component" "oci://$registry/${component%.wasm}" --key env://COMPONENT_SIGNING_KEY
          done
      # This builds other people's code, so it is kept out of the step that has the key.
      - name: Publish the WIT package
        run: |
          registry=ghcr.io/${GITHUB_REPOSITORY,,}
          cargo install --locked wasm-tools@^1 wkg@^0.16
          wasm-tools component wit check.wit --wasm --output "$RUNNER_TEMP/wit.wasm"
          wkg oci push "$registry/wit/mergeproof/check:$(sed -n 's/^package .*@\(.*\);/\1/p' check.wit)" "$RUNNER_TEMP/wit.wasm"
      - name: Checksums
        run: sha256sum -- mergeproof-* *.wasm *.wit components.pub > SHA256SUMS
      - name: Publish the release
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *
