format: 1
name: Flicker
mana_cost: "{1}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Exile target nontoken permanent, then return it to the battlefield under its owner's control.
