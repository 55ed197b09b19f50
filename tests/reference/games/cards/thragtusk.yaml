format: 1
name: Thragtusk
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "5"
toughness: "3"
text: |-
  When this creature enters, you gain 5 life.
  When this creature leaves the battlefield, create a 3/3 green Beast creature token.
