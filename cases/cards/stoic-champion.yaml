format: 1
name: Stoic Champion
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  Whenever a player cycles a card, this creature gets +2/+2 until end of turn.
