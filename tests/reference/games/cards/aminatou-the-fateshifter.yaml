format: 1
name: "Aminatou, the Fateshifter"
mana_cost: "{W}{U}{B}"
colors: [white, blue, black]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Aminatou]
loyalty: "3"
text: |-
  +1: Draw a card, then put a card from your hand on top of your library.
  -1: Exile another target permanent you own, then return it to the battlefield under your control.
  -6: Choose left or right. Each player gains control of all nonland permanents other than Aminatou controlled by the next player in the chosen direction.
  Aminatou, the Fateshifter can be your commander.
