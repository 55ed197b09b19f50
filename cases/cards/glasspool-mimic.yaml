format: 1
name: Glasspool Mimic
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter, Rogue]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of a creature you control, except it's a Shapeshifter Rogue in addition to its other types.
layout: modal_dfc
back:
  name: Glasspool Shore
  types: [Land]
  text: |-
    Glasspool Shore enters tapped.
    {T}: Add {U}.
