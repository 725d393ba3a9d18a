# Copy this to .github/workflows, and keep one of the two jobs.
# Set the repository variables TFPROVIDERVET_URL, a git URL of tfprovidervet, and TFPROVIDERVET_REF, a tag or a branch.
name: tfprovidervet

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  TFPROVIDERVET_URL: ${{ vars.TFPROVIDERVET_URL }}
  TFPROVIDERVET_REF: ${{ vars.TFPROVIDERVET_REF }}

jobs:
  # Fails on a finding, and shows it in the pull request.
  annotate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - name: Install tfprovidervet
        run: |
          git clone --depth 1 --branch "$TFPROVIDERVET_REF" -- "$TFPROVIDERVET_URL" "$RUNNER_TEMP/tfprovidervet"
          go install -C "$RUNNER_TEMP/tfprovidervet" ./cmd/tfprovidervet
      - run: tfprovidervet -format github

  # Leaves the findings to code scanning, and fails only if the provider could not be analysed.
  code-scanning:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - name: Install tfprovidervet
        run: |
          git clone --depth 1 --branch "$TFPROVIDERVET_REF" -- "$TFPROVIDERVET_URL" "$RUNNER_TEMP/tfprovidervet"
          go install -C "$RUNNER_TEMP/tfprovidervet" ./cmd/tfprovidervet
      - run: tfprovidervet -format sarif >"$RUNNER_TEMP/tfprovidervet.sarif" || [ $? -eq 1 ]
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/tfprovidervet.sarif
          category: tfprovidervet
