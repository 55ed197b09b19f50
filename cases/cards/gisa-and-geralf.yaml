format: 1
name: Gisa and Geralf
mana_cost: "{2}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "4"
toughness: "4"
keywords: [Mill]
text: |-
  When Gisa and Geralf enters, mill four cards.
  Once during each of your turns, you may cast a Zombie creature spell from your graveyard.
