# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` rewrites this file:
# it keeps each `reason`, but no comments.
format: 1
paths:
  - cases
verdicts:
  alpha:
    2026-04: pass
  beta:
    2026-04:
      verdict: fail
      reason: "A second land is refused too early."
  gamma:
    2026-04:
      verdict: unsupported
      reason: ""
