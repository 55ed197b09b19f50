format: 1
name: Ghost Council of Orzhova
mana_cost: "{W}{W}{B}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit]
power: "4"
toughness: "4"
text: |-
  When Ghost Council of Orzhova enters, target opponent loses 1 life and you gain 1 life.
  {1}, Sacrifice a creature: Exile Ghost Council of Orzhova. Return it to the battlefield under its owner's control at the beginning of the next end step.
