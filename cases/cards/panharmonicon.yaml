format: 1
name: Panharmonicon
mana_cost: "{4}"
types: [Artifact]
text: |-
  If an artifact or creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
