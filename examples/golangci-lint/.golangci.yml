version: "2"
linters:
  enable:
    - tfprovidervet
  settings:
    custom:
      tfprovidervet:
        type: module
        description: Checks a Terraform provider's code against its schemas.
        settings: # tfprovidervet's flags, by name
          checks: [all]
          audit: false
  exclusions:
    generated: disable # much of a provider is often generated; this holds for every linter

# By default golangci-lint shows one issue a line, three with the same text, and fifty for a linter.
issues:
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0

# Each issue starts with its severity. These rules pass it on to formats such as SARIF.
severity:
  default: error
  rules:
    - { linters: [tfprovidervet], text: "^warning: ", severity: warning }
    - { linters: [tfprovidervet], text: "^audit: ", severity: note }
