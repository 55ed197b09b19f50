format: 1
name: Fleshtaker
mana_cost: "{W}{B}"
colors: [white, black]
types: [Creature]
subtypes: [Human, Assassin]
power: "2"
toughness: "2"
keywords: [Scry]
text: |-
  Whenever you sacrifice another creature, you gain 1 life and scry 1.
  {1}, Sacrifice another creature: This creature gets +2/+2 until end of turn.
