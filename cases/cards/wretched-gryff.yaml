format: 1
name: Wretched Gryff
mana_cost: "{7}"
types: [Creature]
subtypes: [Eldrazi, Hippogriff]
power: "3"
toughness: "4"
keywords: [Emerge, Flying]
text: |-
  Emerge {5}{U}
  When you cast this spell, draw a card.
  Flying
