format: 1
name: Gustcloak Runner
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
text: |-
  Whenever this creature becomes blocked, you may untap it and remove it from combat.
