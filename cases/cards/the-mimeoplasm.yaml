format: 1
name: The Mimeoplasm
mana_cost: "{2}{B}{G}{U}"
colors: [blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Ooze]
power: "0"
toughness: "0"
text: |-
  As The Mimeoplasm enters, you may exile two creature cards from graveyards. If you do, it enters as a copy of one of those cards with a number of additional +1/+1 counters on it equal to the power of the other card.
