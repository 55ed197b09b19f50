format: 1
name: "Everett K. Ross, Hapless Attaché"
mana_cost: "{2}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Advisor]
power: "1"
toughness: "3"
text: |-
  Commander creatures you control get +1/+1 and have lifelink.
  Whenever an opponent attacks you with two or more creatures, draw a card.
