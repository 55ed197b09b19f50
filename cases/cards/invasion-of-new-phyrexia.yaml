format: 1
name: Invasion of New Phyrexia
mana_cost: "{X}{W}{U}"
colors: [white, blue]
types: [Battle]
subtypes: [Siege]
text: |-
  When this Siege enters, create X 2/2 white and blue Knight creature tokens with vigilance.
layout: transform
back:
  name: Teferi Akosa of Zhalfir
  colors: [white, blue]
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Teferi]
  loyalty: "4"
  text: |-
    +1: Draw two cards. Then discard two cards unless you discard a creature card.
    -2: You get an emblem with "Knights you control get +1/+0 and have ward {1}."
    -3: Tap any number of untapped creatures you control. When you do, shuffle target nonland permanent an opponent controls with mana value X or less into its owner's library, where X is the number of creatures tapped this way.
defense: "6"
