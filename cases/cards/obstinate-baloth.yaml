format: 1
name: Obstinate Baloth
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
text: |-
  When this creature enters, you gain 4 life.
  If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.
