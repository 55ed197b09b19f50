format: 1
name: Garth One-Eye
mana_cost: "{W}{U}{B}{R}{G}"
colors: [white, blue, black, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "5"
toughness: "5"
text: |-
  {T}: Choose a card name that hasn't been chosen from among Disenchant, Braingeyser, Terror, Shivan Dragon, Regrowth, and Black Lotus. Create a copy of the card with the chosen name. You may cast the copy.
