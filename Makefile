PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
GOLANGCI := $(CURDIR)/bin/golangci-lint

.PHONY: build test lint tidy fuzz bench scaling docs proof hosts workflows dist golangci-lint

build:
	go build -o bin/tfprovidervet ./cmd/tfprovidervet

test:
	go test ./...

lint: golangci-lint
	go vet ./...
	$(GOLANGCI) run ./...
	cd hosts && $(GOLANGCI) run ./...
	cd proof && go vet -tags bad ./... && $(GOLANGCI) run ./...
	cd proof/old && $(GOLANGCI) run ./...
	cd examples/provider && go vet ./... && $(GOLANGCI) run ./...

# The module in hosts requires this one, so it has to follow each change of go.mod.
tidy:
	go mod tidy $(TIDYFLAGS)
	cd hosts && go mod tidy $(TIDYFLAGS)
	cd proof && go mod tidy $(TIDYFLAGS)
	cd proof/old && go mod tidy $(TIDYFLAGS)

fuzz:
	go test ./internal/directive -run '^$$' -fuzz FuzzParse -fuzztime 10s
	go test ./internal/driver/outline -run '^$$' -fuzz FuzzStrip -fuzztime 10s
	go test ./internal/diagnose/problem -run '^$$' -fuzz FuzzRead -fuzztime 10s -fuzzminimizetime 0
	go test ./internal/baseline -run '^$$' -fuzz FuzzParse -fuzztime 10s

# Compares time and memory with tfproviderlint's on the checkout that PROVIDER names.
bench:
	go run ./internal/bench "$(or $(PROVIDER),examples/provider)"

# Prints what ten times the resources, attributes or depth of calls costs, on generated providers.
scaling:
	go test ./cmd/tfprovidervet -run '^$$' -bench Scaling -benchtime 1x

# Writes docs/rules/, docs/rules.md and docs/errors.md, from passes/ and proof/cases/.
docs:
	go run ./internal/rulepages

# Runs each rule's examples under a real CLI. Needs tofu, and uses terraform too if that is on the PATH.
proof:
	cd proof && go test -count=1 -timeout 30m . $(TESTFLAGS)

# Runs go vet, golangci-lint, gopls and each way to install. Needs git, and Neovim 0.11 or later.
hosts: build golangci-lint
	cd hosts && go test -count=1 -timeout 30m $(TESTFLAGS) .

# Needs actionlint.
workflows:
	actionlint examples/github-actions/*.yml

dist:
	rm -rf dist
	go run ./internal/dist dist $(PLATFORMS)

# It has our plugin, and serves both lint and hosts.
golangci-lint:
	cd hosts && go build -o $(GOLANGCI) ./golangci-lint
