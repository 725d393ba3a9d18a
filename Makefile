GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

.PHONY: build test lint fuzz bench

build:
	go build -o bin/tfprovidervet ./cmd/tfprovidervet

test:
	go test ./...

lint: $(GOLANGCI)
	go vet ./...
	$(GOLANGCI) run ./...
	cd examples/provider && go vet ./... && ../../$(GOLANGCI) run ./...

fuzz:
	go test ./internal/directive -run '^$$' -fuzz FuzzParse -fuzztime 10s

# PROVIDER is the absolute path of a checkout. It defaults to the example.
bench:
	go test ./internal/cli -run '^$$' -bench Check -benchtime 1x -benchmem

$(GOLANGCI):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
