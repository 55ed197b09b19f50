format: 1
name: Blood Tyrant
mana_cost: "{4}{U}{B}{R}"
colors: [blue, black, red]
types: [Creature]
subtypes: [Vampire]
power: "5"
toughness: "5"
keywords: [Flying, Trample]
text: |-
  Flying, trample
  At the beginning of your upkeep, each player loses 1 life. Put a +1/+1 counter on this creature for each 1 life lost this way.
  Whenever a player loses the game, put five +1/+1 counters on this creature.
