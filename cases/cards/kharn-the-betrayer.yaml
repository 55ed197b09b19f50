format: 1
name: "Khârn the Betrayer"
mana_cost: "{3}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Astartes, Berserker]
power: "5"
toughness: "1"
keywords: [Berzerker, Sigil of Corruption, The Betrayer]
text: |-
  Berzerker — Khârn the Betrayer attacks or blocks each combat if able.
  Sigil of Corruption — When you lose control of Khârn the Betrayer, draw two cards.
  The Betrayer — If damage would be dealt to Khârn the Betrayer, prevent that damage and an opponent of your choice gains control of it.
