format: 1
name: Temur Charm
mana_cost: "{G}{U}{R}"
colors: [blue, red, green]
types: [Instant]
keywords: [Fight]
text: |-
  Choose one —
  • Target creature you control gets +1/+1 until end of turn. It fights target creature you don't control.
  • Counter target spell unless its controller pays {3}.
  • Creatures with power 3 or less can't block this turn.
