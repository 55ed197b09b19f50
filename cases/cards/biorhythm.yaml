format: 1
name: Biorhythm
mana_cost: "{6}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Each player's life total becomes the number of creatures they control.
