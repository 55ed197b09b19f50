format: 1
name: Skyknight Vanguard
mana_cost: "{R}{W}"
colors: [white, red]
types: [Creature]
subtypes: [Human, Knight]
power: "1"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking.
