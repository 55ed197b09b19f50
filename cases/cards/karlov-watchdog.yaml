format: 1
name: Karlov Watchdog
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Dog]
power: "3"
toughness: "2"
keywords: [Vigilance]
text: |-
  Vigilance
  Permanents your opponents control can't be turned face up during your turn.
  Whenever you attack with three or more creatures, creatures you control get +1/+1 until end of turn.
