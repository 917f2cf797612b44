VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
SYSTEMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
JS_TOOLS = .ci/js/node_modules/.package-lock.json

# The packages that start goroutines or share memory between them, in their code or their tests.
CONCURRENT = $(sort $(dir $(shell git grep -lE '^[[:space:]]*go [[:alpha:]]|[/"]sync["/]' -- '*.go')))

.PHONY: build test test-nocgo race lint lint-js format-js js-tools apidiff bench dist clean

build:
	go build -ldflags '-X main.version=$(VERSION)' -o antedeck$(shell go env GOEXE) ./cmd/antedeck

test:
	go test -timeout 30m ./...

# The library on the driver that releases have.
test-nocgo:
	CGO_ENABLED=0 go test ./internal/library/...
	CGO_ENABLED=0 go test ./cmd/antedeck -run Released

race:
	go test -race -timeout 30m $(addprefix ./,$(CONCURRENT))

lint:
	go vet ./...
	GOOS=windows go vet ./cmd/antedeck ./internal/printable
	golangci-lint run --allow-parallel-runners ./...

lint-js: js-tools
	.ci/js/lint

format-js: js-tools
	.ci/js/lint --write

# Biome, TypeScript, and axe-core for the browser tests.
js-tools: $(JS_TOOLS)

$(JS_TOOLS): .ci/js/package.json .ci/js/package-lock.json
	npm ci --prefix .ci/js --ignore-scripts --prefer-offline

apidiff:
	.ci/apidiff

bench:
	go test -p 1 -run '^$$' -bench . ./...

# Archives for each of SYSTEMS, and their checksums, in dist/.
dist:
	release/build $(VERSION) $(SYSTEMS)

clean:
	rm -rf antedeck antedeck.exe dist
