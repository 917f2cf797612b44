VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
RELEASE  = antedeck-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
BUILD    = CGO_ENABLED=1 go build -ldflags '-s -w -X main.version=$(VERSION)'
JS_TOOLS = .ci/js/node_modules/.package-lock.json

# The packages that start goroutines or share memory between them, in their code or their tests.
CONCURRENT = $(sort $(dir $(shell git grep -lE '^[[:space:]]*go [[:alpha:]]|[/"]sync["/]' -- '*.go')))

.PHONY: build test race lint lint-js format-js js-tools apidiff bench dist clean

build:
	$(BUILD) -o antedeck$(shell go env GOEXE) ./cmd/antedeck

test:
	go test -timeout 30m ./...

race:
	go test -race -timeout 30m $(addprefix ./,$(CONCURRENT))

lint:
	go vet ./...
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

# An archive for this system, with the manual and the licences of all that is built in.
dist:
	rm -rf dist/$(RELEASE)
	mkdir -p dist/$(RELEASE)/licenses
	$(BUILD) -trimpath -o dist/$(RELEASE)/ ./cmd/antedeck
	cp -R README.md LICENSE docs dist/$(RELEASE)/
	go list -deps -f '{{with .Module}}{{.Path}} {{.Dir}}{{end}}' ./cmd/antedeck | sort -u | while read -r module dir; do \
		find "$$dir" -name dist -prune -o -type f \( -iname '*licen[cs]e*' -o -iname 'notice*' -o -iname '*copyright*' \) ! -name '*.go' -print | \
		while read -r file; do cat "$$file" > "dist/$(RELEASE)/licenses/$$(echo "$$module$${file#$$dir}" | tr / _)"; done; \
	done
	tar -C dist -czf dist/$(RELEASE).tar.gz $(RELEASE)
	rm -rf dist/$(RELEASE)

clean:
	rm -rf antedeck antedeck.exe dist
