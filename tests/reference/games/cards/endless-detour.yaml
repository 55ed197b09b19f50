format: 1
name: Endless Detour
mana_cost: "{G}{W}{U}"
colors: [white, blue, green]
types: [Instant]
text: |-
  The owner of target spell, nonland permanent, or card in a graveyard puts it on their choice of the top or bottom of their library.
