format: 1
name: Search Party Captain
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  This spell costs {1} less to cast for each creature you attacked with this turn.
  When this creature enters, draw a card.
