format: 1
name: Harvester of Misery
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Spirit]
power: "5"
toughness: "4"
keywords: [Menace]
text: |-
  Menace
  When this creature enters, other creatures get -2/-2 until end of turn.
  {1}{B}, Discard this card: Target creature gets -2/-2 until end of turn.
