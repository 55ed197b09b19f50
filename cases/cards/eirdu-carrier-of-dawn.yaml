format: 1
name: "Eirdu, Carrier of Dawn"
mana_cost: "{3}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, God]
power: "5"
toughness: "5"
keywords: [Flying, Lifelink, Transform]
text: |-
  Flying, lifelink
  Creature spells you cast have convoke.
  At the beginning of your first main phase, you may pay {B}. If you do, transform Eirdu.
layout: transform
back:
  name: "Isilu, Carrier of Twilight"
  colors: [black]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Elemental, God]
  power: "5"
  toughness: "5"
  keywords: [Flying, Lifelink, Transform]
  text: |-
    Flying, lifelink
    Each other nontoken creature you control has persist.
    At the beginning of your first main phase, you may pay {W}. If you do, transform Isilu.
