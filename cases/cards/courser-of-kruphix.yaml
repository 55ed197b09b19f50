format: 1
name: Courser of Kruphix
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Enchantment, Creature]
subtypes: [Centaur]
power: "2"
toughness: "4"
keywords: [Landfall]
text: |-
  Play with the top card of your library revealed.
  You may play lands from the top of your library.
  Landfall — Whenever a land you control enters, you gain 1 life.
