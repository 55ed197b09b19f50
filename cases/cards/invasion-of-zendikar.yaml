format: 1
name: Invasion of Zendikar
mana_cost: "{3}{G}"
colors: [green]
types: [Battle]
subtypes: [Siege]
text: |-
  When this Siege enters, search your library for up to two basic land cards, put them onto the battlefield tapped, then shuffle.
layout: transform
back:
  name: Awakened Skyclave
  colors: [green]
  types: [Creature]
  subtypes: [Elemental]
  power: "4"
  toughness: "4"
  keywords: [Haste, Vigilance]
  text: |-
    Vigilance, haste
    As long as this creature is on the battlefield, it's a land in addition to its other types.
    {T}: Add one mana of any color.
defense: "3"
