format: 1
name: Mosswood Dreadknight
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Knight]
power: "3"
toughness: "2"
keywords: [Trample]
text: |-
  Trample
  When this creature dies, you may cast it from your graveyard as an Adventure until the end of your next turn.
layout: adventure
back:
  name: Dread Whispers
  mana_cost: "{1}{B}"
  colors: [black]
  types: [Sorcery]
  subtypes: [Adventure]
  text: |-
    You draw a card and you lose 1 life.
