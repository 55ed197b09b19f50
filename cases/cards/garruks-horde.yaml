format: 1
name: Garruk's Horde
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "7"
toughness: "7"
keywords: [Trample]
text: |-
  Trample
  Play with the top card of your library revealed.
  You may cast creature spells from the top of your library.
