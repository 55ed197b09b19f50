format: 1
name: Scrapshooter
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Raccoon, Archer]
power: "4"
toughness: "4"
keywords: [Gift, Reach]
text: |-
  Gift a card
  Reach
  When this creature enters, if the gift was promised, destroy target artifact or enchantment an opponent controls.
