format: 1
name: Smoke
mana_cost: "{R}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Players can't untap more than one creature during their untap steps.
