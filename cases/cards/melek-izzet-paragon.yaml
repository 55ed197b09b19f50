format: 1
name: "Melek, Izzet Paragon"
mana_cost: "{4}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Weird, Wizard]
power: "2"
toughness: "4"
text: |-
  Play with the top card of your library revealed.
  You may cast instant and sorcery spells from the top of your library.
  Whenever you cast an instant or sorcery spell from your library, copy it. You may choose new targets for the copy.
