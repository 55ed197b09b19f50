format: 1
name: Decimate
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Sorcery]
text: |-
  Destroy target artifact, target creature, target enchantment, and target land.
