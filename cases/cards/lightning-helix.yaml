format: 1
name: Lightning Helix
mana_cost: "{R}{W}"
colors: [white, red]
types: [Instant]
text: |-
  Lightning Helix deals 3 damage to any target and you gain 3 life.
