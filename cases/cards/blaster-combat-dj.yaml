format: 1
name: "Blaster, Combat DJ"
mana_cost: "{3}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Robot]
power: "3"
toughness: "3"
keywords: [Convert, Modular, More Than Meets the Eye]
text: |-
  More Than Meets the Eye {1}{R}{G}
  Other nontoken artifact creatures and Vehicles you control have modular 1.
  Whenever you put one or more +1/+1 counters on Blaster, convert it.
layout: transform
back:
  name: "Blaster, Morale Booster"
  colors: [red, green]
  supertypes: [Legendary]
  types: [Artifact]
  keywords: [Convert, Modular]
  text: |-
    Modular 3
    {X}, {T}: Move X +1/+1 counters from Blaster onto another target artifact. That artifact gains haste until end of turn. If Blaster has no +1/+1 counters on it, convert it. Activate only as a sorcery.
