# Flags for `parlour serve`, as in: make run FLAGS="--port 9000"
FLAGS :=
# For `make deploy`; see docs/deploy.md.
STACK := parlour
PARAMETERS :=
RENEW :=
# For `make fuzz`: which parsers, how many seconds each, and the longest input.
FUZZ := names own_questions pairs questions saves
FUZZ_S := 180
FUZZ_BYTES := 32768
# For `make walk`: how many random walks of each kind, and how many steps each.
WALKS := 20
WALK_STEPS := 300
# For `make bench`: which files of tests/bench, if not all.
BENCH :=
BENCHED := create discard join live next start view vote

TARGET := $(or $(CARGO_TARGET_DIR),target)
BIN := node_modules/.bin
# With the tests in the same build, the Lambda binaries for the emulator share their dependencies.
BUILD_TESTS := cargo build --locked --workspace --exclude parlour-fuzz --exclude parlour-bindgen --bins --test '*'
# Few of the packages' modules are ever imported, and Python compiles those when they are.
INSTALL := pip install --quiet --no-compile --requirement
DEPLOY := cd infra && ../.venv/bin/python -m deploy --stack $(STACK)

need = @command -v $(1) >/dev/null || { echo "$(1) is missing: $(2)" >&2; exit 1; }

.PHONY: run party build test test-engines test-tools lint format generated fuzz walk balance bench deploy admin-token undeploy tools wasm wasm-if-possible python browser

run: wasm-if-possible
	cargo run --locked --package parlour -- serve $(FLAGS)

party: wasm-if-possible
	cargo run --locked --package parlour -- serve --host 0.0.0.0 $(FLAGS)

build: wasm-if-possible
	cargo build --locked --release --package parlour

test: wasm node_modules browser .venv/for-tests .venv-emulator/ready
	$(BUILD_TESTS)
	cargo test --locked
	$(BIN)/vitest run --dir tests/site
	$(BIN)/playwright test --config tests/browser
	$(BIN)/playwright test --config tests/extended
	.venv/bin/pytest
	@echo "Left out: the big screen in Chromium 69, a phone in WebKit, and nginx. They run with make test-engines."

test-engines: wasm node_modules browser .venv-chromium/ready
	$(call need,xvfb-run,install Debian's xvfb and xauth)
	$(call need,WebKitWebDriver,install Debian's webkit2gtk-driver)
	@PATH=$$PATH:/usr/sbin command -v nginx >/dev/null || { echo "nginx is missing: install Debian's nginx" >&2; exit 1; }
	$(BUILD_TESTS)
	xvfb-run --auto-servernum --server-args="-screen 0 3840x2160x24" $(BIN)/playwright test --config tests/engines

test-tools: wasm node_modules .venv/for-tests .venv-emulator/ready .venv-chromium/ready

lint: tools node_modules .venv/for-tests
	cargo fmt --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	$(BIN)/biome ci --error-on-warnings
	npm run --silent typecheck
	$(BIN)/vitest run --dir tests/lint
	.venv/bin/ruff format --check --quiet
	.venv/bin/ruff check
	.venv/bin/mypy
	.venv/bin/python tests/lint/cycles.py
	.venv/bin/cfn-lint infra/template.yaml

format: tools node_modules .venv/for-tests
	cargo fmt
	$(BIN)/biome check --write
	.venv/bin/ruff format
	.venv/bin/ruff check --fix

# Writes the site's types and constants, and the browser tests' views from the Rust code.
generated: tools
	UPDATE_GENERATED=1 cargo test --locked --test types
	UPDATE_GENERATED=1 cargo test --locked --test rules the_sites_

fuzz: tools
	$(call need,cargo-fuzz,install it with cargo install --locked cargo-fuzz)
	cargo run --locked --release --package parlour-rules --example long_lists
	for target in $(FUZZ); do \
		mkdir -p $(TARGET)/corpus/$$target && \
		cargo fuzz run --fuzz-dir tests/fuzz --features engine --sanitizer none --target-dir $(TARGET)/fuzz $$target \
			$(TARGET)/corpus/$$target tests/fuzz/seeds/$$target -- -max_total_time=$(FUZZ_S) -max_len=$(FUZZ_BYTES) -timeout=2 || exit; \
	done

walk: wasm node_modules browser
	cargo build --locked --package parlour
	WALKS=$(WALKS) WALK_STEPS=$(WALK_STEPS) $(BIN)/playwright test --config tests/browser walks/

balance: tools
	cargo run --locked --release --package parlour-rules --example balance

bench: wasm node_modules tests/bench/node_modules browser .venv/ready
	$(call need,varnishd,install Varnish 7 or later such as Debian's varnish)
	$(call need,openssl,install OpenSSL such as Debian's openssl)
	cargo build --locked --release --package parlour --bins --example store
	cd infra && ../.venv/bin/python -c 'from deploy import build; build.functions("x86_64", *"$(addprefix --bin=,$(BENCHED))".split()); build.functions("x86_64", "--examples")'
	PARLOUR_BINARY=$(abspath $(TARGET))/release/parlour $(BIN)/playwright test --config tests/bench $(BENCH)

deploy: wasm node_modules .venv/ready
	@$(DEPLOY) up $(PARAMETERS) $(addprefix --renew ,$(RENEW))

admin-token: .venv/ready
	@$(DEPLOY) admin-token

undeploy: .venv/ready
	@$(DEPLOY) remove

python:
	@python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 10))' 2>/dev/null \
		|| { echo "python3 is missing: install Python 3.10 or later, with venv, from https://python.org" >&2; exit 1; }

tools:
	$(call need,cargo,install Rust 1.95 or later from https://rustup.rs)
	$(call need,cc,install a C compiler such as Debian's build-essential or Xcode's command line tools)
	$(call need,npm,install Node.js 20.19 or later from https://nodejs.org)

wasm: tools
	@infra/wasm-toolchain

# The online games do without.
wasm-if-possible: tools
	@infra/wasm-toolchain || true

browser: node_modules
	@tests/install-browser

node_modules: package-lock.json | tools
	npm ci
	@touch $@

tests/bench/node_modules: tests/bench/package-lock.json | tools
	npm ci --prefix tests/bench
	@touch $@

.venv/ready: infra/requirements.txt | python
	python3 -m venv .venv
	.venv/bin/$(INSTALL) $<
	@touch $@

.venv/for-tests: tests/requirements.txt .venv/ready
	.venv/bin/$(INSTALL) $<
	@touch $@

.venv-emulator/ready: tests/aws/requirements.txt | python
	python3 -m venv .venv-emulator
	.venv-emulator/bin/$(INSTALL) $<
	@touch $@

.venv-chromium/ready: tests/engines/requirements.txt | python
	python3 -m venv .venv-chromium
	.venv-chromium/bin/$(INSTALL) $<
	@touch $@
