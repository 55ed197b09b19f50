format: 1
name: Prison Barricade
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Wall]
power: "1"
toughness: "3"
keywords: [Defender, Kicker]
text: |-
  Defender
  Kicker {1}{W}
  If this creature was kicked, it enters with a +1/+1 counter on it and with "This creature can attack as though it didn't have defender."
