format: 1
name: "Rashmi, Eternities Crafter"
mana_cost: "{2}{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Druid]
power: "2"
toughness: "3"
text: |-
  Whenever you cast your first spell each turn, reveal the top card of your library. You may cast it without paying its mana cost if it's a spell with lesser mana value. If you don't cast it, put it into your hand.
