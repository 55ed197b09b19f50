format: 1
name: Gustcloak Sentinel
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "3"
toughness: "3"
text: |-
  Whenever this creature becomes blocked, you may untap it and remove it from combat.
