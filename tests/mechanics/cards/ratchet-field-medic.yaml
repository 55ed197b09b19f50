format: 1
name: "Ratchet, Field Medic"
mana_cost: "{2}{W}"
colors: [white]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Robot]
power: "2"
toughness: "4"
keywords: [Convert, Lifelink, More Than Meets the Eye]
text: |-
  More Than Meets the Eye {1}{W}
  Lifelink
  Whenever you gain life, you may convert Ratchet. When you do, return target artifact card with mana value less than or equal to the amount of life you gained this turn from your graveyard to the battlefield tapped.
layout: transform
back:
  name: "Ratchet, Rescue Racer"
  colors: [white]
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Vehicle]
  power: "1"
  toughness: "4"
  keywords: [Convert, Lifelink, Living metal]
  text: |-
    Living metal
    Lifelink
    Whenever one or more nontoken artifacts you control are put into a graveyard from the battlefield, convert Ratchet. This ability triggers only once each turn.
