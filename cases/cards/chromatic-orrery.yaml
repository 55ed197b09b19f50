format: 1
name: Chromatic Orrery
mana_cost: "{7}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  You may spend mana as though it were mana of any color.
  {T}: Add {C}{C}{C}{C}{C}.
  {5}, {T}: Draw a card for each color among permanents you control.
