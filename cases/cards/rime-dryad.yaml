format: 1
name: Rime Dryad
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Dryad]
power: "1"
toughness: "2"
text: |-
  Snow forestwalk
