module github.com/tfprovidervet/tfprovidervet

go 1.26.8

require (
	github.com/agext/levenshtein v1.2.3
	github.com/aymanbagabas/go-udiff v0.4.2
	github.com/bflad/tfproviderlint v0.30.0
	github.com/golangci/plugin-module-register v0.1.2
	github.com/mitchellh/go-wordwrap v1.0.1
	github.com/natefinch/atomic v1.0.1
	github.com/rogpeppe/go-internal v1.16.0
	golang.org/x/mod v0.43.0
	golang.org/x/term v0.49.0
	golang.org/x/tools v0.53.0
)

require (
	github.com/bflad/gopaniccheck v0.1.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
)
