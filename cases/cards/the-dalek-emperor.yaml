format: 1
name: The Dalek Emperor
mana_cost: "{5}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Dalek]
power: "6"
toughness: "6"
keywords: [Affinity]
text: |-
  Affinity for Daleks
  Other Daleks you control have haste.
  At the beginning of combat on your turn, each opponent faces a villainous choice — That player sacrifices a creature of their choice, or you create a 3/3 black Dalek artifact creature token with menace.
