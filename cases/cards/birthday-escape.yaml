format: 1
name: Birthday Escape
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Draw a card. The Ring tempts you.
