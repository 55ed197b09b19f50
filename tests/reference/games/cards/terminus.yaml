format: 1
name: Terminus
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Sorcery]
keywords: [Miracle]
text: |-
  Put all creatures on the bottom of their owners' libraries.
  Miracle {W}
