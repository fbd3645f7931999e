# Every target does its own set-up. Tools that are missing go into .build/, or come from the system's package manager.
SHELL := /bin/sh
ENV = dev
OUT = cdk.out
UV := $(shell command -v uv >/dev/null && echo uv || echo .build/uv/bin/uv)
BIN := .venv/bin
LOWEST := .build/lowest
ENGINE = spark3.5-iceberg1.10.2
ENGINES := $(ENGINE) spark3.3-iceberg1.0.0 spark3.5-iceberg1.7.1 spark3.5-iceberg1.8.1 spark3.5-iceberg1.12.0 \
  spark4.1-iceberg1.12.0 trino434 trino483 flink1.20-iceberg1.10.2 flink2.1-iceberg1.12.0

# The tests and benchmarks start Python hundreds of times, and without bytecode each start takes twice as long.
unexport PYTHONDONTWRITEBYTECODE

# $(call install,WHAT,DEBIAN PACKAGES,HOMEBREW PACKAGES)
define install
	{ echo "Installing $(1)"; \
	  if command -v apt-get >/dev/null; then \
	    sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	    $$sudo apt-get update -qq && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(2); \
	  else brew install $(3); fi \
	|| { echo "Cannot install $(1) here. Install it, then run make again." >&2; exit 1; }; }
endef

.PHONY: demo test test-lowest trials trials-all docs lint format synth preflight client bench fuzz simulate cdk-app uv python postgres test-tools

demo: postgres uv
	$(UV) sync --quiet --locked --inexact --no-dev --extra demo
	exec $(BIN)/icelens up --demo $(ARGS)

test: python postgres test-tools node_modules
	$(BIN)/pytest --quiet --numprocesses auto --dist loadgroup $(ARGS)

# The same tests, with each direct dependency at the lowest version that pyproject.toml allows.
test-lowest: python postgres test-tools node_modules
	UV_PROJECT_ENVIRONMENT=$(LOWEST) $(UV) sync --quiet --locked --all-extras
	$(UV) pip compile --quiet --resolution lowest-direct --no-deps --no-strip-extras --extra demo --group lambda pyproject.toml \
	  | $(UV) pip install --quiet --python $(LOWEST) --requirements -
	$(LOWEST)/bin/pytest --quiet --numprocesses auto --dist loadgroup $(ARGS)

trials: uv postgres node_modules
	@{ command -v mvn && command -v javac; } >/dev/null || $(call install,Java and Maven,default-jdk-headless maven,openjdk@17 maven)
	$(UV) sync --quiet --locked --all-extras --group trials
	TRIAL_ENGINE=$(ENGINE) TRIAL_SEEDS=$(or $(SEEDS),1-8) $(BIN)/pytest --quiet -rfEs --numprocesses 2 tests/trials $(ARGS)

trials-all:
	@for engine in $(ENGINES); do $(MAKE) trials ENGINE=$$engine || failed="$$failed $$engine"; done; \
	[ -z "$$failed" ] || { echo "The trials failed on:$$failed" >&2; exit 1; }

lint: python node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings

format: python node_modules
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format .
	node_modules/.bin/biome check --write

preflight: python
	$(BIN)/python -m cdk.preflight $(ENV)

synth: python node_modules
	CDK_DISABLE_CLI_TELEMETRY=true AWS_EC2_METADATA_DISABLED=true node_modules/.bin/cdk synth --quiet --no-lookups -c env=$(ENV) --output $(OUT)
	$(BIN)/cfn-lint --ignore-checks W3005 W3010 --template $(OUT)/IceLens-$(ENV).template.json

docs: python
	$(BIN)/python -m tests.support.reference_pages

client: python
	$(BIN)/python -m tests.support.client_generation

bench: uv postgres
	$(UV) sync --quiet --locked --all-extras --group bench
	$(BIN)/python -W ignore -m tests.benchmarks $(ARGS)

fuzz: python
	@command -v clang >/dev/null || $(call install,clang,clang libclang-rt-dev,llvm)
	$(BIN)/python -m tests.fuzz $(ARGS)

simulate: python postgres
	SIMULATION_SEEDS=$(or $(SEEDS),500) $(BIN)/pytest --quiet --numprocesses auto tests/collection/test_*simulation.py

# What cdk.json runs, so that `cdk deploy` needs no earlier step.
cdk-app: uv
	$(UV) run --quiet --locked --no-dev --extra deploy python -m cdk.app

python: uv
	$(UV) sync --quiet --locked --all-extras

postgres:
	@[ -n "$$ICELENS_DATABASE_URL" ] && [ "$(MAKECMDGOALS)" = demo ] || command -v postgres >/dev/null \
	|| ls -d /usr/lib/postgresql/*/bin/postgres /usr/pgsql-*/bin /opt/homebrew/opt/postgresql* /usr/local/opt/postgresql* 2>/dev/null | grep -q . \
	|| $(call install,PostgreSQL,postgresql,postgresql@17)

test-tools:
	@command -v chromium >/dev/null || $(call install,Chromium,chromium fonts-liberation,--cask chromium)

node_modules: package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

uv: $(filter .build/%,$(UV))

.build/uv/bin/uv:
	python3 -m venv .build/uv
	.build/uv/bin/pip install --quiet uv
