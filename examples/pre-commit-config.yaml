# Copy to .pre-commit-config.yaml, then run `pre-commit install`.
repos:
  - repo: local
    hooks:
      - id: tribunal
        name: The staged work has passed review
        entry: tribunal verify --staged
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-commit]
