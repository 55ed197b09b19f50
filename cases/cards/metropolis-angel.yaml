format: 1
name: Metropolis Angel
mana_cost: "{2}{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Angel, Soldier]
power: "3"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Whenever you attack with one or more creatures with counters on them, draw a card.
