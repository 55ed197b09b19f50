format: 1
name: Silklash Spider
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Spider]
power: "2"
toughness: "7"
keywords: [Reach]
text: |-
  Reach
  {X}{G}{G}: This creature deals X damage to each creature with flying.
