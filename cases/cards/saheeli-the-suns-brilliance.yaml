format: 1
name: "Saheeli, the Sun's Brilliance"
mana_cost: "{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Artificer]
power: "2"
toughness: "2"
text: |-
  {U}{R}, {T}: Create a token that's a copy of another target creature or artifact you control, except it's an artifact in addition to its other types. It gains haste. Sacrifice it at the beginning of the next end step.
