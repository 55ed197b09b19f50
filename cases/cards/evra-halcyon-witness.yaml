format: 1
name: "Evra, Halcyon Witness"
mana_cost: "{4}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Avatar]
power: "4"
toughness: "4"
keywords: [Lifelink]
text: |-
  Lifelink
  {4}: Exchange your life total with Evra's power.
