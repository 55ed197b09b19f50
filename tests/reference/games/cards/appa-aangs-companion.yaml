format: 1
name: "Appa, Aang's Companion"
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bison, Ally]
power: "2"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever Appa attacks, another target attacking creature without flying gains flying until end of turn.
