format: 1
name: Arvad the Cursed
mana_cost: "{3}{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire, Knight]
power: "3"
toughness: "3"
keywords: [Deathtouch, Lifelink]
text: |-
  Deathtouch, lifelink
  Other legendary creatures you control get +2/+2.
