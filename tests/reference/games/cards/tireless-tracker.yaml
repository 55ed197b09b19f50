format: 1
name: Tireless Tracker
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Scout]
power: "3"
toughness: "2"
keywords: [Investigate, Landfall]
text: |-
  Landfall — Whenever a land you control enters, investigate.
  Whenever you sacrifice a Clue, put a +1/+1 counter on this creature.
