name: benchlens
description: Fails a pull request that makes benchmarks slower, and reports in the job's summary and one comment.
inputs:
  archive:
    description: The path or HTTPS address of the benchlens-cli archive that scripts/package writes.
    required: true
  sha256:
    description: The archive's checksum, if it is to be verified.
  command:
    description: The benchmark command, for `benchlens-cli run` against the base commit.
  build:
    description: Builds each side before the command runs.
  baseline:
    description: In place of a command, results for `benchlens-cli check`. One file, folder or pattern a line.
  candidate:
    description: The results to judge against the baseline, in the same form.
  flags:
    description: Further flags, quoted as in a shell.
  rules:
    description: The rules file's path in the repository. The base commit's copy is used.
    default: benchlens.yaml
  removal-label:
    description: A pull request with this label may remove cases.
    default: removes-benchmarks
  name:
    description: Keeps the comments of several checks of one pull request apart.
    default: benchmarks
  token:
    description: Writes the comment. Leave it empty for none.
    default: ${{ github.token }}
outputs:
  answer:
    description: passed, failed or no_answer.
    value: ${{ steps.check.outputs.answer }}
runs:
  using: composite
  steps:
    - id: check
      shell: bash
      env:
        BENCHLENS_INPUTS: ${{ toJSON(inputs) }}
      run: python3 "$GITHUB_ACTION_PATH/scripts/action"
