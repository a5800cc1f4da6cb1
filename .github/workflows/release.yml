# Keeps a pull request that turns the changesets into a release, and publishes when it is merged.
# It does nothing until the repository has the secret NPM_TOKEN.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency:
  group: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      # A condition cannot read a secret itself.
      HAS_TOKEN: ${{ secrets.NPM_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build afresh
        if: env.HAS_TOKEN == 'true'
        run: npm run pack
      - if: env.HAS_TOKEN == 'true'
        uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run changeset -- publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
