format: 1
name: Steeling Stance
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Instant]
keywords: [Forecast]
text: |-
  Creatures you control get +1/+1 until end of turn.
  Forecast — {W}, Reveal this card from your hand: Target creature gets +1/+1 until end of turn.
