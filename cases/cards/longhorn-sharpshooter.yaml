format: 1
name: Longhorn Sharpshooter
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur, Rogue]
power: "3"
toughness: "3"
keywords: [Plot, Reach]
text: |-
  Reach
  When this card becomes plotted, it deals 2 damage to any target.
  Plot {3}{R}
