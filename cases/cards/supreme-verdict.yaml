format: 1
name: Supreme Verdict
mana_cost: "{1}{W}{W}{U}"
colors: [white, blue]
types: [Sorcery]
text: |-
  This spell can't be countered.
  Destroy all creatures.
