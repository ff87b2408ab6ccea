# Publishes the Training Dungeon at https://OWNER.github.io/REPOSITORY/. See docs/static-site.md.
name: Publish the Training Dungeon

on:
  workflow_dispatch:
    inputs:
      look:
        description: The look that a visitor sees first
        type: choice
        options: [pictures, terminal]
        default: pictures

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run export -- training "$RUNNER_TEMP/site" --look "$LOOK"
        env:
          LOOK: ${{ inputs.look }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
