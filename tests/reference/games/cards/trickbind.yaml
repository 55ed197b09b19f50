format: 1
name: Trickbind
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Split second]
text: |-
  Split second
  Counter target activated or triggered ability. If a permanent's ability is countered this way, activated abilities of that permanent can't be activated this turn.
