format: 1
name: Gala Greeters
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "1"
keywords: [Alliance, Treasure]
text: |-
  Alliance — Whenever another creature you control enters, choose one that hasn't been chosen this turn —
  • Put a +1/+1 counter on this creature.
  • Create a tapped Treasure token.
  • You gain 2 life.
