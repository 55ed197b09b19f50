format: 1
name: "Xantcha, Sleeper Agent"
mana_cost: "{1}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Minion]
power: "5"
toughness: "5"
text: |-
  Xantcha enters under the control of an opponent of your choice.
  Xantcha attacks each combat if able and can't attack its owner or planeswalkers its owner controls.
  {3}: Xantcha's controller loses 2 life and you draw a card. Any player may activate this ability.
