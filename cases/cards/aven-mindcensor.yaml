format: 1
name: Aven Mindcensor
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Wizard]
power: "2"
toughness: "1"
keywords: [Flash, Flying]
text: |-
  Flash
  Flying
  If an opponent would search a library, that player searches the top four cards of that library instead.
