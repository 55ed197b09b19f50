format: 1
name: Lunarch Veteran
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
keywords: [Disturb]
text: |-
  Whenever another creature you control enters, you gain 1 life.
  Disturb {1}{W}
layout: transform
back:
  name: Luminous Phantom
  colors: [white]
  types: [Creature]
  subtypes: [Spirit, Cleric]
  power: "1"
  toughness: "1"
  keywords: [Flying]
  text: |-
    Flying
    Whenever another creature you control leaves the battlefield, you gain 1 life.
    If Luminous Phantom would be put into a graveyard from anywhere, exile it instead.
