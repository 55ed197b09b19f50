format: 1
name: Sensei Golden-Tail
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Fox, Samurai]
power: "2"
toughness: "1"
keywords: [Bushido]
text: |-
  Bushido 1
  {1}{W}, {T}: Put a training counter on target creature. That creature gains bushido 1 and becomes a Samurai in addition to its other creature types. Activate only as a sorcery.
