format: 1
name: Ancient Cornucopia
mana_cost: "{2}{G}"
colors: [green]
types: [Artifact]
text: |-
  Whenever you cast a spell that's one or more colors, you may gain 1 life for each of that spell's colors. Do this only once each turn.
  {T}: Add one mana of any color.
