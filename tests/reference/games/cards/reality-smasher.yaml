format: 1
name: Reality Smasher
mana_cost: "{4}{C}"
types: [Creature]
subtypes: [Eldrazi]
power: "5"
toughness: "5"
keywords: [Haste, Trample]
text: |-
  Trample, haste
  Whenever this creature becomes the target of a spell an opponent controls, counter that spell unless its controller discards a card.
