module github.com/tfprovidervet/tfprovidervet

go 1.26.8

require golang.org/x/tools v0.53.0
