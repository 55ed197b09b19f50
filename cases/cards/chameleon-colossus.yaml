format: 1
name: Chameleon Colossus
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Shapeshifter]
power: "4"
toughness: "4"
keywords: [Changeling, Protection]
text: |-
  Changeling
  Protection from black
  {2}{G}{G}: This creature gets +X/+X until end of turn, where X is its power.
