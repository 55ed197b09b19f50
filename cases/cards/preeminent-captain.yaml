format: 1
name: Preeminent Captain
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Kithkin, Soldier]
power: "2"
toughness: "2"
keywords: [First strike]
text: |-
  First strike
  Whenever this creature attacks, you may put a Soldier creature card from your hand onto the battlefield tapped and attacking.
