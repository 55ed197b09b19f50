format: 1
name: Khalni Hydra
mana_cost: "{G}{G}{G}{G}{G}{G}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Hydra]
power: "8"
toughness: "8"
keywords: [Trample]
text: |-
  This spell costs {G} less to cast for each green creature you control.
  Trample
