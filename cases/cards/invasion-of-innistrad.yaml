format: 1
name: Invasion of Innistrad
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Battle]
subtypes: [Siege]
keywords: [Flash]
text: |-
  Flash
  When this Siege enters, target creature an opponent controls gets -13/-13 until end of turn.
layout: transform
back:
  name: Deluge of the Dead
  colors: [black]
  types: [Enchantment]
  text: |-
    When this enchantment enters, create two 2/2 black Zombie creature tokens.
    {2}{B}: Exile target card from a graveyard. If it was a creature card, create a 2/2 black Zombie creature token.
defense: "5"
