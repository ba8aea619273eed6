name: CI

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
  test:
    runs-on: ubuntu-24.04
    # Set-up installs system packages only as root, which a job in a container is.
    container: rust:1.96-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/test
      - uses: actions/upload-artifact@v4
        with:
          name: app
          path: dist

  archive:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      # A migration's checksum is of its very bytes, so no system may change its line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: app
          path: dist
      - run: rustup toolchain install 1.96.0 --profile minimal --no-self-update && rustup default 1.96.0
      - run: scripts/package --built-app
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/package/*.tar.gz*

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
          path: target/archives
      - name: Build the image from the archive, and see that it is healthy
        run: |
          mkdir -p target/built/out/data target/built/etc/ssl/certs
          tar -xzf target/archives/*-linux-x86_64.tar.gz -C target/built/out --strip-components 1
          cp /etc/ssl/certs/ca-certificates.crt target/built/etc/ssl/certs
          docker build --build-context build=target/built --tag tilerace .
          docker run --detach --name trial tilerace
          timeout 30 sh -c 'until docker exec trial /tilerace health --platform; do sleep 1; done'
      - name: Publish the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker tag tilerace "$image"
          docker push "$image"
          docker inspect --format '{{index .RepoDigests 0}}' "$image" >target/archives/image.txt
      - name: Publish the archives
        run: gh release create "$GITHUB_REF_NAME" --generate-notes target/archives/*
