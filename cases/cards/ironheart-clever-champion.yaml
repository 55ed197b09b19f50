format: 1
name: "Ironheart, Clever Champion"
mana_cost: "{4}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Human, Hero]
power: "3"
toughness: "4"
keywords: [Flying, Improvise]
text: |-
  Improvise
  Flying
  Noncreature spells you cast have improvise.
