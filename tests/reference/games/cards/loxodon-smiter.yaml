format: 1
name: Loxodon Smiter
mana_cost: "{1}{G}{W}"
colors: [white, green]
types: [Creature]
subtypes: [Elephant, Soldier]
power: "4"
toughness: "4"
text: |-
  This spell can't be countered.
  If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.
