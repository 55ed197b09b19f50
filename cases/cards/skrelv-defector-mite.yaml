format: 1
name: "Skrelv, Defector Mite"
mana_cost: "{W}"
colors: [white]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Phyrexian, Mite]
power: "1"
toughness: "1"
keywords: [Toxic]
text: |-
  Toxic 1
  Skrelv can't block.
  {W/P}, {T}: Choose a color. Another target creature you control gains toxic 1 and hexproof from that color until end of turn. It can't be blocked by creatures of that color this turn.
