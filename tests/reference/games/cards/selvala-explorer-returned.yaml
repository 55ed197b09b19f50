format: 1
name: "Selvala, Explorer Returned"
mana_cost: "{1}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Scout]
power: "2"
toughness: "4"
keywords: [Parley]
text: |-
  Parley — {T}: Each player reveals the top card of their library. For each nonland card revealed this way, add {G} and you gain 1 life. Then each player draws a card.
