# "golangci-lint custom" reads this file, and builds ./custom-gcl.
version: v2.15.0
plugins:
  - module: github.com/tfprovidervet/tfprovidervet
    import: github.com/tfprovidervet/tfprovidervet/golangci
    path: ../tfprovidervet # your checkout of tfprovidervet, from this file
