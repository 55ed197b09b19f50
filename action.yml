name: mtgconform
description: Gate a Magic rules engine on the conformance suite, and report which rule broke.
branding: {icon: check-circle, color: purple}

# An input that is left empty falls back to the project's settings file.
inputs:
  engine:
    description: An installed engine, or a Python adapter as module:Class.
  engine-command:
    description: A program that speaks the protocol as JSON lines.
  engine-options:
    description: Options for the adapter, one KEY=VALUE a line.
  paths:
    description: Case files and folders, one a line. With none, the bundled suite.
  editions:
    description: Only these editions, one a line.
  profiles:
    description: Only the games of core, commander or multiplayer, one a line.
  skips:
    description: Case ids and rules to leave out, one a line.
  baseline:
    description: The file of known verdicts.
  strict:
    description: true or false. Whether any difference from the baseline breaks the gate.
  require:
    description: Rules or sections that must pass, one a line. Put a single rule in quotes.
  min-score:
    description: The share of the rules that must pass, such as 80%.
  jobs:
    description: How many games to play at a time.
  timeout:
    description: The limit for one game, in seconds.
  shard:
    description: Play only part I of N, written I/N.
  merge:
    description: Play nothing, but join and gate the shards whose results.json files are under this folder.
  working-directory:
    description: Where to run.
    default: .
  reports:
    description: The folder for results.json, junit.xml, report.html, summary.md and badge.svg.
    default: mtgconform-reports

outputs:
  status:
    description: The exit status. 0 if the gate holds, 1 if not, 2 for bad input, 3 if the engine would not start.
    value: ${{ steps.gate.outputs.status }}

# Inputs reach the shell only as environment variables, so none is ever read as code.
runs:
  using: composite
  steps:
    - id: install
      name: Install mtgconform, unless the job has
      shell: bash
      run: |
        if ! program=$(command -v mtgconform); then
          # The job's own packages stay in sight, since a Python adapter imports its engine.
          python3 -m venv --system-site-packages "$RUNNER_TEMP/mtgconform"
          "$RUNNER_TEMP/mtgconform/bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
          program=$RUNNER_TEMP/mtgconform/bin/mtgconform
        fi
        echo "program=$program" >> "$GITHUB_OUTPUT"

    - id: gate
      name: Run the gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MTG_PROGRAM: ${{ steps.install.outputs.program }}
        MTG_ENGINE: ${{ inputs.engine }}
        MTG_ENGINE_COMMAND: ${{ inputs.engine-command }}
        MTG_ENGINE_OPTIONS: ${{ inputs.engine-options }}
        MTG_PATHS: ${{ inputs.paths }}
        MTG_EDITIONS: ${{ inputs.editions }}
        MTG_PROFILES: ${{ inputs.profiles }}
        MTG_SKIPS: ${{ inputs.skips }}
        MTG_BASELINE: ${{ inputs.baseline }}
        MTG_STRICT: ${{ inputs.strict }}
        MTG_REQUIRE: ${{ inputs.require }}
        MTG_MIN_SCORE: ${{ inputs.min-score }}
        MTG_JOBS: ${{ inputs.jobs }}
        MTG_TIMEOUT: ${{ inputs.timeout }}
        MTG_SHARD: ${{ inputs.shard }}
        MTG_MERGE: ${{ inputs.merge }}
        MTG_REPORTS: ${{ inputs.reports }}
      run: |
        one() { if [ -n "$2" ]; then words+=("$1$2"); fi; }
        each() { while read -r line; do one "$1" "$line"; done <<< "$2"; }
        reports=${MTG_REPORTS:-.}
        begins() { [ -f "$reports/$1" ] && { read -r -N 4096 start < "$reports/$1" || true; [[ $start == *"$2"* ]]; }; }
        drop() { if begins "$1" "$2"; then rm -- "$reports/$1"; fi; }

        # An earlier run's reports must not pass for this one's. A shard to merge and other files are left.
        if [ -z "$MTG_MERGE" ] || ! begins results.json '"shard":{'; then drop results.json '"selection":'; fi
        drop junit.xml 'name="mtgconform'
        drop report.html 'Rules conformance'
        drop summary.md '# Rules conformance'
        drop badge.svg 'aria-label="mtgconform'

        if [ -n "$MTG_MERGE" ]; then words=(merge); else words=(run); fi
        one --json= "$reports/results.json"
        one --junit= "$reports/junit.xml"
        one --html= "$reports/report.html"
        one --markdown= "$reports/summary.md"
        one --badge= "$reports/badge.svg"
        words+=(--annotations)
        one --baseline= "$MTG_BASELINE"
        each --require= "$MTG_REQUIRE"
        one --min-score= "$MTG_MIN_SCORE"
        case $MTG_STRICT in
          true) words+=(--strict) ;;
          false) words+=(--no-strict) ;;
          "") ;;
          *) echo "::error::The input strict takes true or false."; exit 2 ;;
        esac
        if [ -n "$MTG_MERGE" ]; then
          if [ -n "$MTG_ENGINE$MTG_ENGINE_COMMAND$MTG_PATHS$MTG_EDITIONS$MTG_PROFILES$MTG_SKIPS$MTG_SHARD" ]; then
            echo "::notice::merge plays nothing, so the engine and the selection are those of the shards."
          fi
          words+=(--)
          case $MTG_MERGE in /*) shards=$MTG_MERGE ;; *) shards=./$MTG_MERGE ;; esac
          found=$(find "$shards" -name results.json | sort) || true
          if [ -z "$found" ]; then echo "::error::No shard's results.json is in the folder to merge."; fi
          each "" "$found"
        else
          one --engine= "$MTG_ENGINE"
          one --engine-command= "$MTG_ENGINE_COMMAND"
          each --engine-option= "$MTG_ENGINE_OPTIONS"
          each --edition= "$MTG_EDITIONS"
          each --profile= "$MTG_PROFILES"
          each --skip= "$MTG_SKIPS"
          one --jobs= "$MTG_JOBS"
          one --timeout= "$MTG_TIMEOUT"
          one --shard= "$MTG_SHARD"
          words+=(--)
          each "" "$MTG_PATHS"
        fi

        status=0
        "$MTG_PROGRAM" "${words[@]}" || status=$?
        if begins summary.md '# Rules conformance'; then
          cat -- "$reports/summary.md" >> "$GITHUB_STEP_SUMMARY"
        else
          echo "mtgconform stopped with exit status $status and no results. The log says why." >> "$GITHUB_STEP_SUMMARY"
        fi
        echo "status=$status" >> "$GITHUB_OUTPUT"
        exit "$status"
