format: 1
name: Krumar Initiate
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Endure]
text: |-
  {X}{B}, {T}, Pay X life: This creature endures X. Activate only as a sorcery.
