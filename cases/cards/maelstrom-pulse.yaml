format: 1
name: Maelstrom Pulse
mana_cost: "{1}{B}{G}"
colors: [black, green]
types: [Sorcery]
text: |-
  Destroy target nonland permanent and all other permanents with the same name as that permanent.
