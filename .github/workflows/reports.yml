# Publishes the matrix and each engine's results on GitHub Pages. reports/README.md says how to set it up.
name: Reports
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: reports

jobs:
  play:
    runs-on: ${{ vars.REPORTS_RUNNER || 'ubuntu-latest' }}
    env:
      XMAGE_HOME: ${{ vars.XMAGE_HOME }}
      ARGENTUM_HOME: ${{ vars.ARGENTUM_HOME }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: make reports
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/reports

  publish:
    needs: play
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
