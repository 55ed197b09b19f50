format: 1
name: Aura Graft
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Gain control of target Aura that's attached to a permanent. Attach it to another permanent it can enchant.
