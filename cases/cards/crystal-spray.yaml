format: 1
name: Crystal Spray
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Change the text of target spell or permanent by replacing all instances of one color word with another or one basic land type with another until end of turn.
  Draw a card.
