format: 1
name: Blighted Agent
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Phyrexian, Human, Rogue]
power: "1"
toughness: "1"
keywords: [Infect]
text: |-
  Infect
  This creature can't be blocked.
