format: 1
name: "Freyalise, Llanowar's Fury"
mana_cost: "{3}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Freyalise]
loyalty: "3"
text: |-
  +2: Create a 1/1 green Elf Druid creature token with "{T}: Add {G}."
  -2: Destroy target artifact or enchantment.
  -6: Draw a card for each green creature you control.
  Freyalise, Llanowar's Fury can be your commander.
