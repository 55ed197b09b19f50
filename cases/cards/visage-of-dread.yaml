format: 1
name: Visage of Dread
mana_cost: "{1}{B}"
colors: [black]
types: [Artifact]
keywords: [Craft]
text: |-
  When this artifact enters, target opponent reveals their hand. You choose an artifact or creature card from it. That player discards that card.
  Craft with two creatures {5}{B}
layout: transform
back:
  name: Dread Osseosaur
  colors: [black]
  types: [Creature]
  subtypes: [Dinosaur, Skeleton, Horror]
  power: "5"
  toughness: "4"
  keywords: [Menace, Mill]
  text: |-
    Menace
    Whenever this creature enters or attacks, you may mill two cards.
