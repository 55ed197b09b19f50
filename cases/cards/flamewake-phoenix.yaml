format: 1
name: Flamewake Phoenix
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Phoenix]
power: "2"
toughness: "2"
keywords: [Ferocious, Flying, Haste]
text: |-
  Flying, haste
  This creature attacks each combat if able.
  Ferocious — At the beginning of combat on your turn, if you control a creature with power 4 or greater, you may pay {R}. If you do, return this card from your graveyard to the battlefield.
