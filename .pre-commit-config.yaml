# The first three hooks run the `mtgconform` of the active virtual environment, so that they see this
# checkout's reference engine.
repos:
  - repo: local
    hooks:
      - id: validate
        name: Validate the suite
        language: system
        entry: mtgconform validate cases
        files: ^(cases|schemas)/
        pass_filenames: false
      - id: strict
        name: Look for weaknesses in the changed cases
        language: system
        entry: mtgconform validate --strict
        files: (?i)^cases/.*\.ya?ml$
        exclude: ^cases/(cards|rules)/
        require_serial: true
      - id: prove
        name: Prove the changed cases
        language: system
        entry: mtgconform prove --allow-unproven reports/unproven.txt
        files: (?i)^cases/.*\.ya?ml$
        exclude: ^cases/(cards|rules)/
        require_serial: true
      - id: ruff-check
        name: Lint the changed code
        language: python
        additional_dependencies: [ruff]
        entry: ruff check
        types: [python]
      - id: ruff-format
        name: Format the changed code
        language: python
        additional_dependencies: [ruff]
        entry: ruff format
        types: [python]
