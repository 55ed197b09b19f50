format: 1
name: Plasma Jockey
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Lizard, Warrior]
power: "3"
toughness: "1"
keywords: [Blitz]
text: |-
  Whenever this creature attacks, target creature an opponent controls can't block this turn.
  Blitz {2}{R}
