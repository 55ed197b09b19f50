format: 1
name: Ancient Ziggurat
types: [Land]
text: |-
  {T}: Add one mana of any color. Spend this mana only to cast a creature spell.
