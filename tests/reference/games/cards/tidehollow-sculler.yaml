format: 1
name: Tidehollow Sculler
mana_cost: "{W}{B}"
colors: [white, black]
types: [Artifact, Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
text: |-
  When this creature enters, target opponent reveals their hand and you choose a nonland card from it. Exile that card.
  When this creature leaves the battlefield, return the exiled card to its owner's hand.
