format: 1
name: Night's Whisper
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  You draw two cards and lose 2 life.
