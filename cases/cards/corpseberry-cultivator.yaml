format: 1
name: Corpseberry Cultivator
mana_cost: "{1}{B/G}{B/G}"
colors: [black, green]
types: [Creature]
subtypes: [Squirrel, Warlock]
power: "2"
toughness: "3"
keywords: [Forage]
text: |-
  At the beginning of combat on your turn, you may forage.
  Whenever you forage, put a +1/+1 counter on this creature.
