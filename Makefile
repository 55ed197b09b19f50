PYTHON ?= python3

# Tests start hundreds of processes, and without bytecode each would compile the whole engine.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint reports

run: .venv-run/installed
	@.venv-run/bin/mtgconform run --details $(ARGS)

test: .venv/installed
	.venv/bin/pytest -n auto --dist loadfile $(ARGS)

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

reports: .venv/installed
	.ci/reports $(ARGS)

.venv-run/installed: pyproject.toml
	$(PYTHON) -m venv .venv-run
	.venv-run/bin/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	.venv/bin/pip install --quiet --disable-pip-version-check --only-binary phase-python --editable ".[phase]" \
		|| echo "phase has no build for this machine, so its tests will be skipped."
	@touch $@
