format: 1
name: Jeering Instigator
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Rogue]
power: "2"
toughness: "1"
keywords: [Morph]
text: |-
  Morph {2}{R}
  When this creature is turned face up, if it's your turn, gain control of another target creature until end of turn. Untap that creature. It gains haste until end of turn.
