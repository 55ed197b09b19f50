format: 1
name: Disrupt
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target instant or sorcery spell unless its controller pays {1}.
  Draw a card.
