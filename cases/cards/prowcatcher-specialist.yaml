format: 1
name: Prowcatcher Specialist
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "1"
keywords: [Exhaust, Haste]
text: |-
  Haste
  Exhaust — {3}{R}: Put two +1/+1 counters on this creature.
