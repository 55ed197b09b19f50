format: 1
name: Exhaustion
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Creatures and lands target opponent controls don't untap during their next untap step.
