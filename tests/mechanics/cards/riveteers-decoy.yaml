format: 1
name: Riveteers Decoy
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Warrior]
power: "3"
toughness: "1"
keywords: [Blitz]
text: |-
  This creature must be blocked if able.
  Blitz {3}{G}
