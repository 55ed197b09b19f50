format: 1
name: "Sokka, Bold Boomeranger"
mana_cost: "{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior, Ally]
power: "1"
toughness: "1"
text: |-
  When Sokka enters, discard up to two cards, then draw that many cards.
  Whenever you cast an artifact or Lesson spell, put a +1/+1 counter on Sokka.
