format: 1
name: Selvala's Enforcer
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "2"
keywords: [Parley]
text: |-
  Parley — When this creature enters, each player reveals the top card of their library. For each nonland card revealed this way, put a +1/+1 counter on this creature. Then each player draws a card.
