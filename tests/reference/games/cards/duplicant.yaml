format: 1
name: Duplicant
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Shapeshifter]
power: "2"
toughness: "4"
keywords: [Imprint]
text: |-
  Imprint — When this creature enters, you may exile target nontoken creature.
  As long as a card exiled with this creature is a creature card, this creature has the power, toughness, and creature types of the last creature card exiled with it. It's still a Shapeshifter.
