version: "2"
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - errorlint
    - nilerr
    - revive
    - unconvert
    - unparam
formatters:
  enable:
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/tfprovidervet
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
