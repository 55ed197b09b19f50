format: 1
name: "Raffine, Scheming Seer"
mana_cost: "{W}{U}{B}"
colors: [white, blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Sphinx, Demon]
power: "1"
toughness: "4"
keywords: [Connive, Flying, Ward]
text: |-
  Flying, ward {1}
  Whenever you attack, target attacking creature connives X, where X is the number of attacking creatures.
