format: 1
name: Downwind Ambusher
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Skunk, Assassin]
power: "4"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  When this creature enters, choose one —
  • Target creature an opponent controls gets -1/-1 until end of turn.
  • Destroy target creature an opponent controls that was dealt damage this turn.
